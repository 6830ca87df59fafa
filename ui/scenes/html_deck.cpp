#include "ui/scenes/html_deck.h"

#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

constexpr const char* deckHead = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>%1</title>
<style>
body { margin: 0; background: %2; color: %3; font: 16px Inter, Helvetica, Arial, sans-serif; }
svg { display: block; width: 100%; height: calc(100vh - 52px); }
text { white-space: pre; text-rendering: geometricPrecision; }
nav { position: fixed; inset: auto 0 0; height: 51px; display: flex; gap: 16px; padding: 0 16px;
      align-items: center; justify-content: center; background: %4; border-top: 1px solid %5; }
button { font: inherit; color: inherit; background: %2; border: 1px solid %5; border-radius: 6px;
         padding: 7px 18px; cursor: pointer; white-space: nowrap; }
button:disabled { opacity: 0.4; cursor: default; }
input { flex: 0 1 360px; min-width: 0; accent-color: %6; }
output { min-width: 5em; text-align: center; font-variant-numeric: tabular-nums; }
</style>
</head>
<body>
)";

constexpr const char* deckFoot = R"(<nav>
<button id="back" title="Left arrow or Page Up">&larr; Back</button>
<input id="place" type="range" min="1" aria-label="Slide">
<output id="count" aria-live="polite"></output>
<button id="forward" title="Right arrow, Page Down or Space">Forward &rarr;</button>
</nav>
<script>
const slides = document.querySelectorAll("section");
const [back, place, count, forward] = document.querySelector("nav").children;
let shown = 1;
function show(number) {
  slides[shown - 1].hidden = true;
  shown = Math.min(Math.max(number, 1), slides.length);
  slides[shown - 1].hidden = false;
  place.value = shown;
  count.textContent = shown + " / " + slides.length;
  back.disabled = shown === 1;
  forward.disabled = shown === slides.length;
}
function go(number) {
  show(number);
  location.replace("#" + shown);
}
place.max = slides.length;
place.oninput = () => show(Number(place.value));
place.onchange = () => go(Number(place.value));
back.onclick = () => go(shown - 1);
forward.onclick = () => go(shown + 1);
onhashchange = () => show(parseInt(location.hash.slice(1), 10) || 1);
onkeydown = event => {
  const by = {ArrowLeft: -1, ArrowUp: -1, PageUp: -1, ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1,
              Home: -Infinity, End: Infinity}[event.key];
  const pressesButton = event.key === " " && event.target.tagName === "BUTTON";
  if (!by || pressesButton || event.altKey || event.ctrlKey || event.metaKey)
    return;
  event.preventDefault();
  go(shown + by);
};
onhashchange();
</script>
</body>
</html>
)";

}  // namespace

QByteArray htmlDeckOf(const QString& title, const Theme& theme, std::span<const QByteArray> drawings) {
    QByteArray html = QString{deckHead}
                          .arg(printable(title).toHtmlEscaped(), theme.surface.name(), theme.text.name(),
                               theme.chrome.name(), theme.border.name(), theme.accent.name())
                          .toUtf8();
    for (const QByteArray& svg : drawings) {
        html += &svg == drawings.data() ? "<section>" : "<section hidden>";
        html += svg.mid(svg.indexOf("<svg")) + "</section>\n";
    }
    return html + deckFoot;
}

}  // namespace gclab::ui
