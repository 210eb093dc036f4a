"""URLs: which are read, how they are shown without their tokens, and fetching a small document."""

import re
import time
from base64 import b64encode
from collections.abc import Callable
from pathlib import PurePosixPath
from urllib.parse import quote, unquote, urlsplit

from tfcloud import __version__
from tfcloud.errors import InputError

SCHEMES = {
    "http": "/vsicurl/http://",
    "https": "/vsicurl/https://",
    "s3": "/vsis3/",
    "gs": "/vsigs/",
    "az": "/vsiaz/",
}
WAITS = (0.25, 1, 3)  # seconds before each further try
SILENCE_SECONDS = 15  # after which a request is given up
REQUEST_SECONDS = 300  # the most that one may take, however steadily it trickles
RETRY_SECONDS = 25  # after which no further try begins
_SIGNING = re.compile(
    r"(?i)s[eiprtv]|sig|s[iprs]p|spr|srt?|ss|sdd|sk\w+|x-(amz|goog)-.*|expires|policy|.*(signature|token|key).*"
)


class ReadFailed(Exception):
    """One try at a remote read failed. Its message holds no token.

    Args:
        cause: What happened.
        status: The HTTP status, if that is what happened.
    """

    def __init__(self, cause: str = "", status: int | None = None) -> None:
        advice = "; it needs a login, or its signature has expired" if status in (401, 403) else ""
        super().__init__(f"the server answered {status}{advice}" if status else cause)
        self.final = status is not None and status < 500 and status not in (408, 429)


def is_url(text: object) -> bool:
    """Whether `text` begins like a URL of any scheme."""
    return isinstance(text, str) and bool(re.match(r"[A-Za-z][A-Za-z0-9+]+://", text))


def from_gdal(name: str) -> str:
    """The URL that a `name` like `/vsis3/bucket/a.tif` stands for. Any other comes back as it is."""
    prefixes = (
        f"{scheme}://{name.removeprefix(prefix)}"
        for scheme, prefix in SCHEMES.items()
        if name.startswith(prefix)
    )
    return next(prefixes, name)


def shown(url: str) -> str:
    """The `url` without its login and its query, either of which may be a secret."""
    return re.sub(r"(?<=://)[^/]*@", "", re.split(r"[?#]", url)[0], count=1)


def unsigned(url: str) -> str:
    """The same for a `url` however it was signed. It keeps other parameters, so it is only for hashing."""
    kept = [
        pair for pair in url.partition("?")[2].split("&") if not _SIGNING.fullmatch(pair.partition("=")[0])
    ]
    return f"{shown(url)}?{'&'.join(kept)}".removesuffix("?")


def file_name(url: str) -> str:
    """The last part of the path of a `url`."""
    return PurePosixPath(unquote(shown(url))).name


def without_secrets(text: str, url: str) -> str:
    """`text` with no part of the query or login of `url`. GDAL quotes them whole, or from any slash on."""
    login = re.search(r"://([^/]*)@", url)
    secrets = [url.partition("?")[2], login[1] if login else ""]
    pieces = {
        piece for secret in secrets for piece in [secret, *re.split(r"[/&=:]", secret)] if len(piece) > 3
    }
    for piece in sorted(pieces, key=len, reverse=True):
        text = text.replace(piece, "...")
    return text


def checked(url: str) -> str:
    """The `url`, spelled as servers take it.

    Raises:
        InputError: Its scheme is none that tfcloud reads, such as `file`.
    """
    scheme, _, rest = url.partition("://")
    if scheme.lower() not in SCHEMES:
        raise InputError(f"{shown(url)} is not a URL that tfcloud reads ({', '.join(SCHEMES)})")
    if scheme.lower().startswith("http"):
        rest = quote(rest.partition("#")[0], safe="%/:=&?~+!$,;'@()*[]")
    return f"{scheme.lower()}://{rest}"


def retried[Result](attempt: Callable[[], Result], what: str) -> Result:
    """The result of the first `attempt` that does not raise `ReadFailed`.

    Raises:
        InputError: None succeeded in time. The message begins with `what`.
    """
    deadline, waits = time.monotonic() + RETRY_SECONDS, list(WAITS)
    while True:
        try:
            return attempt()
        except ReadFailed as failure:
            cause, final = str(failure), failure.final
        if final or not waits or time.monotonic() > deadline:
            raise InputError(f"{what} can't be read: {cause}".lstrip())
        time.sleep(waits.pop(0))


def _get(url: str, most: Callable[[bytes], int]) -> tuple[bytes, str]:
    import http.client
    import urllib.request as web

    # It has no handler for files or FTP, so no redirect can lead to one.
    opener = web.OpenerDirector()
    handlers = web.HTTPHandler, web.HTTPSHandler, web.HTTPRedirectHandler, web.HTTPDefaultErrorHandler
    for handler in (web.ProxyHandler, *handlers, web.HTTPErrorProcessor, web.UnknownHandler):
        opener.add_handler(handler())
    try:
        parts = urlsplit(url)
        login, _, host = parts.netloc.rpartition("@")
        request = web.Request(
            parts._replace(netloc=host).geturl(), headers={"User-Agent": f"tfcloud/{__version__}"}
        )
        if login:
            request.add_unredirected_header(
                "Authorization", f"Basic {b64encode(unquote(login).encode()).decode()}"
            )
        deadline, content = time.monotonic() + REQUEST_SECONDS, bytearray()
        with opener.open(request, timeout=SILENCE_SECONDS) as reply:
            content += reply.read(2048)
            limit = most(bytes(content))
            while len(content) <= limit and (more := reply.read1(1 << 20)):
                content += more
                if time.monotonic() > deadline:
                    raise TimeoutError("timed out")
            if reply.length and len(content) <= limit:
                raise ReadFailed("the reply was cut short")
            return bytes(content), url if reply.url == request.full_url else reply.url
    except web.HTTPError as error:
        raise ReadFailed(status=error.code) from None
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise ReadFailed(without_secrets(str(getattr(error, "reason", error)), url)) from None


def fetch(url: str, most: Callable[[bytes], int], what: str = "") -> tuple[bytes, str]:
    """Fetch a document over HTTP. GDAL has no call for that which Python can reach.

    Args:
        url: Where it is.
        most: Says from its first bytes how many to take. Of a longer document, somewhat more come back.
        what: How messages begin.

    Returns:
        Its content, and its URL after any redirects.

    Raises:
        InputError: It can't be fetched.
    """
    url = checked(url)
    if not url.startswith("http"):
        raise InputError(f"{what} is not on an HTTP server; only images are read from buckets".lstrip())
    return retried(lambda: _get(url, most), what)
