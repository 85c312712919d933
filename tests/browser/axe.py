"""The accessibility check for whatever a page is showing."""

from functools import cache
from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

# Every rule runs once, and contrast in all four themes. The sky is hidden meanwhile, since axe
# passes any text that lies over a gradient. It also passes lone letters unless told not to.
_AUDIT = """async tags => {
  const root = document.documentElement;
  const { theme, contrast } = root.dataset;
  const sky = document.querySelector(".sky");
  const findings = [];
  const run = async (label, runOnly) => {
    document.getAnimations().forEach((animation) => animation.finish());
    const checks = { "color-contrast": { options: { ignoreLength: true } } };
    const { violations } = await axe.run({ runOnly, checks, resultTypes: ["violations"] });
    for (const { id, nodes } of violations) {
      findings.push(...nodes.map((node) => `${label} ${id}: ${node.html} ${node.failureSummary}`));
    }
  };
  sky.hidden = true;
  for (const [name, high] of [["light", false], ["dark", false], ["light", true], ["dark", true]]) {
    root.dataset.theme = name;
    root.toggleAttribute("data-contrast", high);
    const first = name === "light" && !high;
    await run(high ? `${name}, high contrast` : name, first ? tags : ["color-contrast"]);
  }
  sky.hidden = false;
  root.dataset.theme = theme;
  root.toggleAttribute("data-contrast", contrast !== undefined);
  return findings;
}"""


@cache
def _source():
    return AXE.read_text(encoding="utf-8")


def axe_findings(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_source())
    return page.evaluate(_AUDIT, TAGS)


def assert_accessible(page):
    findings = axe_findings(page)
    assert not findings, "\n".join(findings)
