@echo off
rem Double-click on Windows: sets up uv and Python, starts Yoriai and opens the browser.
setlocal
chcp 65001 >nul
cd /d "%~dp0.."
set "PATH=%PATH%;%USERPROFILE%\.local\bin"

where uv >nul 2>nul
if not errorlevel 1 goto run
echo Installing uv, which sets up Python. / Python の準備に使う uv をインストールします。
set UV_NO_MODIFY_PATH=1
powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/install.ps1 | iex"
where uv >nul 2>nul
if errorlevel 1 goto failed

:run
rem A release comes with compiled wheels; a checkout is built here.
set "PACKAGE=."
for %%W in (wheels\yoriai-*-cp312-*win_%PROCESSOR_ARCHITECTURE%.whl) do set "PACKAGE=.\%%W"

echo Starting Yoriai. The first time takes a few minutes. Close this window to stop.
echo 寄合を起動します。初回は数分かかります。終了するには、このウィンドウを閉じてください。
uv tool run --python 3.12 --from "%PACKAGE%[lab]" yoriai serve --host 0.0.0.0 --open %*
if not errorlevel 1 exit /b 0

:failed
echo Yoriai could not start. The reason is above.
echo 寄合を起動できませんでした。理由は上に表示されています。
pause
exit /b 1
