// A place is a document's id, a page, and the boxes to highlight or else the quote to look for.
export function placeOf(address) {
  const url = new URL(address, location);
  const [, id, page] = url.pathname.match(/^\/documents\/([\w-]+)\/pages\/(\d+)$/) ?? [];
  const boxes = url.hash.match(/^#boxes=(.+)/)?.[1].split(";").map((box) => box.split(",").map(Number));
  return id && { id, page: Number(page), boxes };
}

// A click that asks for a new tab is left to the browser.
export function onPlaceClick(open) {
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-place]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open({ ...placeOf(link.href), quote: link.dataset.quote });
  });
}
