"""Answers a browser's requests to Google and to a counter of visits, so that none leaves the machine."""

from tests.support.shared import ROOT

GOOGLE = "https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js"
COUNTER = "https://counter.example/count.js"
STAND_IN = (ROOT / "tests/browser/google_stand_in.js").read_text(encoding="utf-8")


class ThirdParties:
    def __init__(self, profile):
        self.asked, self.are_blocked = [], False
        profile.route("https://**/*", self._answer)

    def _answer(self, route):
        self.asked.append(url := route.request.url.partition("?")[0])
        if self.are_blocked:
            route.abort()
        else:
            kind = "text/javascript" if url.endswith(".js") else "text/html"
            body = STAND_IN if url == GOOGLE else ""
            route.fulfill(body=body, content_type=kind, headers={"Access-Control-Allow-Origin": "*"})
