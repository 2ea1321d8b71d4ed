"""The ASGI application: the routes, the socket and the page."""

from collections import defaultdict
from collections.abc import Sequence
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, Router, WebSocketRoute
from starlette.types import Receive, Scope, Send

from yoriai.server.api import (
    analysis,
    chat,
    circles,
    contests,
    forgetting,
    general,
    lab,
    lobbies,
    notices,
    organising,
    play,
    players,
    polls,
    sets,
    shelf,
    standings,
)
from yoriai.server.api.sockets import Sockets
from yoriai.server.hosting.logs import log
from yoriai.server.http import guard
from yoriai.server.http.calls import address_of
from yoriai.server.http.page import Page
from yoriai.server.http.routing import Endpoint
from yoriai.server.runtime.service import Service
from yoriai.server.workers.process import WorkFailed
from yoriai.tables import limits
from yoriai.tables.refusal import Refusal

WORKSHOP = sets, shelf, lab
_CIRCLES = circles, organising, standings, contests, forgetting
_ROUTED = play, lobbies, analysis, chat, polls, players, *_CIRCLES, notices, general, *WORKSHOP
ENDPOINTS: list[Endpoint] = [endpoint for module in _ROUTED for endpoint in module.routes.endpoints]


class _Resource:
    """The endpoints that share a path."""

    def __init__(self, endpoints: Sequence[Endpoint]) -> None:
        self._by_method = {endpoint.method: endpoint for endpoint in endpoints}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        method = scope["method"]
        endpoint = self._by_method.get("GET" if method == "HEAD" else method)
        if endpoint is None:
            raise HTTPException(405, headers={"allow": ", ".join(self._by_method)})
        response = await endpoint.respond(Request(scope, receive))
        await response(scope, receive, send)


class App:
    def __init__(self, service: Service) -> None:
        self.service = service
        self.endpoints = ENDPOINTS
        by_path = defaultdict(list)
        for endpoint in self.endpoints:
            by_path[endpoint.path].append(endpoint)
        routes: list[BaseRoute] = [Route(path, _Resource(each)) for path, each in by_path.items()]
        routes.append(WebSocketRoute("/api/tables/{id}/live", Sockets(service).serve))
        self._api = Router(routes, redirect_slashes=False, lifespan=lambda _: service.running())
        self._packed_api = GZipMiddleware(self._api, minimum_size=8192, compresslevel=3)
        page = Page(service.settings)
        self._page = GZipMiddleware(page, compresslevel=6, thread_minimum_size=8192)
        self._prefix = urlsplit(service.settings.public_url or "/").path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["app"] = self
        if self._prefix != "/" and scope.get("path", "").startswith(self._prefix):
            scope["path"] = scope["path"][len(self._prefix) - 1 :]  # The proxy left it on.
        if scope["type"] != "http":
            await self._api(scope, receive, send)
            return
        api = scope["path"].startswith("/api/")
        send = guard.with_headers(send, api)
        try:
            await self._route(scope, receive, send, api)
        except Exception as error:
            await _failure(error, scope)(scope, receive, send)

    async def _route(self, scope: Scope, receive: Receive, send: Send, api: bool) -> None:
        settings = self.service.settings
        self.service.rates.spend_from(limits.REQUESTS, address_of(scope))
        if not api:
            await self._page(scope, receive, send)
        elif scope["method"] == "GET":
            await self._packed_api(scope, receive, send)
        else:
            guard.check_origin(scope, settings.public_url)
            await self._api(scope, receive, send)


def _failure(error: Exception, scope: Scope) -> Response:
    if isinstance(error, Refusal):
        return guard.refused(error)
    if isinstance(error, HTTPException):
        if error.status_code != 405:
            return guard.refused(Refusal(404, "not_found", "there is nothing at this address"))
        response = guard.refused(Refusal(405, "wrong_method", "this address takes another method"))
        response.headers.update(error.headers or {"allow": "GET"})
        return response
    route = getattr(scope.get("route"), "path", "the page")
    if isinstance(error, WorkFailed):
        log.warning("A worker failed at %s: %s", route, error)
        return guard.refused(Refusal(429, "busy", "the server could not work that out; try again"))
    log.error("%s %s failed", scope["method"], route, exc_info=error)
    return guard.refused(Refusal(500, "server_error", "the server failed; its log says where"))
