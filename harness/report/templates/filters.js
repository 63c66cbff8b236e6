const FIRST_SHOWN = 30;
const form = document.getElementById("filters");
const faults = [...document.querySelectorAll("#faults > .fault")];
const texts = faults.map((fault) => fault.textContent.toLowerCase());
const more = document.getElementById("more");
let limit = FIRST_SHOWN;

// With scripts on, a browser keeps what is in a noscript element as text. So a section costs next
// to nothing until it is opened, and without scripts it is simply there.
function fill(details) {
  const waiting = details.querySelector(":scope > noscript");
  if (waiting) waiting.outerHTML = waiting.textContent;
}

function filter() {
  const words = form.elements.search.value.toLowerCase().split(/\s+/);
  const choices = [...form.querySelectorAll("select")].filter((select) => select.value);
  const fits = (fault, { name, value }) =>
    name === "dtype" ? fault.dataset.dtype.split(" ").includes(value) : fault.dataset[name] === value;
  let count = 0;
  faults.forEach((fault, at) => {
    const matches = choices.every((choice) => fits(fault, choice)) && words.every((word) => texts[at].includes(word));
    count += matches;
    fault.hidden = !matches || count > limit;
  });
  form.elements.count.value = `${count} of ${faults.length} faults`;
  more.hidden = count <= limit;
}

function openTarget() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (!(target instanceof HTMLDetailsElement)) return;
  fill(target);
  target.hidden = false;
  target.open = true;
  target.scrollIntoView();
}

document.addEventListener("toggle", (event) => fill(event.target), true);
document.querySelectorAll("details[open]").forEach(fill);
if (form) {
  form.hidden = false;
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    limit = FIRST_SHOWN;
    filter();
  });
  more.addEventListener("click", () => {
    limit *= 4;
    filter();
  });
  filter();
}
addEventListener("hashchange", openTarget);
openTarget();
