#!/bin/sh
# Double-click on macOS: sets up uv and Python, starts Yoriai and opens the browser.
cd "$(dirname "$0")/.." || exit 1
PATH="$PATH:$HOME/.local/bin"

give_up() {
    echo "Yoriai could not start. The reason is above. Press Enter to close."
    echo "寄合を起動できませんでした。理由は上に表示されています。Enter キーで閉じます。"
    read -r _
    exit 1
}

if ! command -v uv >/dev/null; then
    echo "Installing uv, which sets up Python. / Python の準備に使う uv をインストールします。"
    curl -LsSf https://astral.sh/uv/install.sh | UV_NO_MODIFY_PATH=1 sh
    command -v uv >/dev/null || give_up
fi

# A release comes with compiled wheels; a checkout is built here.
package=.
for wheel in wheels/yoriai-*-cp312-*macosx*"$(uname -m)".whl; do
    [ -f "$wheel" ] && package="./$wheel"
done

echo "Starting Yoriai. The first time takes a few minutes. Close this window to stop."
echo "寄合を起動します。初回は数分かかります。終了するには、このウィンドウを閉じてください。"
uv tool run --python 3.12 --from "${package}[lab]" yoriai serve --host 0.0.0.0 --open "$@" || give_up
