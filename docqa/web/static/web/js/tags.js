// pdf.js gives a screen reader a PDF's own tags. This mends the faults that exporters commonly leave in them.
const CELLS = "[role=cell], [role=rowheader], [role=columnheader]";
const PARTS = {
  "[role=row]": CELLS,
  "[role=rowgroup]": "[role=row]",
  "[role=table]": "[role=row], [role=rowgroup], [role=caption]",
  "[role=list]": "[role=listitem]",
};

function mend(tree) {
  for (const tag of tree.querySelectorAll("[aria-owns]")) {
    if (!tag.getAttribute("aria-owns").split(" ").every((id) => document.getElementById(id))) tag.removeAttribute("aria-owns");
  }
  for (const link of tree.querySelectorAll("[role=link]")) link.role = null; // it has its own element over the page
  // A table or a list with stray parts is read as plain text.
  for (const [kind, parts] of Object.entries(PARTS)) {
    for (const tag of tree.querySelectorAll(kind)) {
      if (tag.children.length && [...tag.children].every((child) => child.matches(parts))) continue;
      const whole = tag.closest("[role=table], [role=list]") ?? tag;
      for (const part of [whole, ...whole.querySelectorAll(Object.values(PARTS).join())]) part.role = null;
    }
  }
}

export function mendTags(container) {
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) if (node.matches?.(".structTree")) mend(node);
  }).observe(container, { childList: true, subtree: true });
}
