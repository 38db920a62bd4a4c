import { onPlaceClick } from "./places.js";

const source = document.getElementById("source");

onPlaceClick(async (place) => {
  source.showModal();
  (await import("./viewer.js")).show(place);
});
source.addEventListener("click", ({ target }) => target === source && source.close());
