"""Any web server: plain files and redirects."""

from control import verb
from web import Refusal, Reply, html_page, route

files = {}
redirects = {}


@verb("file")
def add_file(name, path, *, type="application/octet-stream"):
    with open(path, "rb") as file:
        files[name] = (file.read(), type)


@verb("redirect")
def add_redirect(path, address, *, status="302"):
    redirects[path] = (address, int(status))


@route("GET", "/files/(.+)", site=None)
def get_file(request, name):
    return Reply(*files[name]) if name in files else html_page(404)


# These two match no path: the server falls back on them.
@route(None, "", site=None)
def redirect(request):
    address, status = redirects[request.place]
    return Reply(status=status, headers={"Location": address})


@route(None, "", site=None)
def unknown(request):
    raise Refusal(404, None, "no such endpoint", html_page(404))
