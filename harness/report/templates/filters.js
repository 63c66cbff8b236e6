const FIRST_SHOWN = 30;
const form = document.getElementById("filters");
const faults = [...document.querySelectorAll("#faults > .fault")];
// What the reader sees of a fault, and its id and cause. A word must start where one of these does.
const texts = faults.map((fault) => ` ${fault.firstElementChild.textContent} ${fault.dataset.words}`.toLowerCase());
const more = document.getElementById("more");
const fields = form ? [...form.querySelectorAll("input, select")] : [];
let limit = FIRST_SHOWN;

// With scripts on, a browser keeps what is in a noscript element as text. So a section costs next
// to nothing until it is opened, and without scripts it is simply there.
function fill(details) {
  const waiting = details.querySelector(":scope > noscript");
  if (waiting) waiting.outerHTML = waiting.textContent;
}

function atAStart(word) {
  return new RegExp(`[^a-z0-9]${word.replace(/[^\w]/g, "\\$&")}`);
}

function filter() {
  const words = form.elements.search.value.toLowerCase().split(/\s+/).filter(Boolean).map(atAStart);
  const choices = [...form.querySelectorAll("select")].filter((select) => select.value);
  const fits = (fault, { name, value }) =>
    name === "dtype" ? fault.dataset.dtype.split(" ").includes(value) : fault.dataset[name] === value;
  let count = 0;
  faults.forEach((fault, at) => {
    const matches = choices.every((choice) => fits(fault, choice)) && words.every((word) => word.test(texts[at]));
    count += matches;
    fault.hidden = !matches || count > limit;
  });
  form.elements.count.value = `${count} of ${faults.length} faults`;
  more.hidden = count <= limit;
}

// The address holds the filters after its ?, and the open fault after its #.
function addressWith(hash) {
  const chosen = new URLSearchParams(fields.filter((field) => field.value).map(({ name, value }) => [name, value]));
  const address = new URL(location.href);
  address.search = chosen.toString();
  address.hash = hash;
  return address.href;
}

function followTheAddress() {
  const chosen = new URLSearchParams(location.search);
  fields.forEach((field) => (field.value = chosen.get(field.name) ?? ""));
  if (form) filter();
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (!(target instanceof HTMLDetailsElement)) return;
  fill(target);
  target.hidden = false;
  target.open = true;
  target.scrollIntoView();
}

async function copy(button) {
  const textOf = (kind) => button.closest(".fault").querySelector(`pre.${kind}`)?.textContent ?? "";
  const script = textOf("script");
  const fenced = script && `\n\`\`\`\`python\n${script}\`\`\`\`\n`;
  try {
    await navigator.clipboard.writeText(button.dataset.copies === "script" ? script : textOf("report") + fenced);
    button.textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(button.nextElementSibling);
    button.textContent = "Selected: press Ctrl+C";
  }
}

document.addEventListener("toggle", (event) => fill(event.target), true);
document.addEventListener("click", ({ target }) => {
  if (target.dataset.copies) copy(target);
  const fault = target.closest("#faults > .fault > summary")?.parentElement;
  if (fault) history.replaceState(null, "", addressWith(fault.open ? "" : encodeURIComponent(fault.id)));
});
document.querySelectorAll("details[open]").forEach(fill);
if (form) {
  form.hidden = false;
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    limit = FIRST_SHOWN;
    filter();
    // Back undoes a choice, and not each letter of a search.
    history[target instanceof HTMLSelectElement ? "pushState" : "replaceState"](null, "", addressWith(""));
  });
  more.addEventListener("click", () => {
    const hidden = faults.filter((fault) => fault.hidden);
    limit *= 4;
    filter();
    hidden.find((fault) => !fault.hidden)?.firstElementChild.focus();
  });
}
addEventListener("popstate", followTheAddress);
addEventListener("hashchange", followTheAddress);
followTheAddress();
