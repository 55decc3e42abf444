// Keeps an open invoice's page current, by swapping the parts that are marked `data-live`.

const EVERY_MS = 10_000;
let timer;

function isInUse(part) {
  const selection = getSelection();
  const selected = !selection.isCollapsed && selection.containsNode(part, true);
  return selected || part.querySelector("details[open]") !== null;
}

function swap(part, fresh) {
  const controls = (root) => [...root.querySelectorAll("a, button, summary")];
  const focused = controls(part).find((control) => control === document.activeElement);
  const name = (control) => control.href ?? control.dataset.copy ?? control.textContent;
  part.replaceWith(fresh);
  if (focused) {
    controls(fresh).find((control) => name(control) === name(focused))?.focus({ preventScroll: true });
  }
}

async function fetchPage() {
  // A redirect means that the session has ended.
  const response = await fetch(location.href, { redirect: "manual" });
  if (!response.ok) throw new Error(`The console answered ${response.status}.`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

async function refresh() {
  const page = await fetchPage().catch(() => null);
  document.getElementById("stalled").hidden = page !== null;
  if (!page) return;
  for (const part of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(part.id);
    if (fresh && !fresh.isEqualNode(part) && !isInUse(part)) swap(part, fresh);
  }
}

async function tick(now) {
  clearTimeout(timer);
  if (document.hidden || !document.querySelector("[data-refresh]")) return;
  if (now) await refresh();
  clearTimeout(timer); // The tab may have been left and come back to meanwhile.
  timer = setTimeout(tick, EVERY_MS, true);
}

document.addEventListener("visibilitychange", () => tick(true));
tick(false);

// Paper has no hover.
for (const key of document.querySelectorAll(".evidence .key[title]")) key.textContent = key.title;
