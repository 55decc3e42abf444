// Keeps the buyer's page current. The server words everything; this only swaps and counts.

const REFRESH_MS = 3000;
const PATIENCE_MS = 10000;

const offline = document.getElementById("offline");
const served = new Map([...document.querySelectorAll("[data-live]")].map((p) => [p, p.innerHTML]));
let deadline;

// Counted from the server's figure, because the buyer's clock may be wrong.
function adopt(page) {
  deadline = Date.now() + 1000 * Number(page.querySelector("main").dataset.secondsLeft);
  document.title = page.title;
  for (const button of document.querySelectorAll("button")) button.hidden = !navigator.clipboard;
  tick();
}

function tick() {
  const seconds = Math.ceil((deadline - Date.now()) / 1000);
  // The address goes at the deadline even if the server cannot be reached.
  document.getElementById("offer").hidden = seconds <= 0;
  const countdown = document.getElementById("countdown");
  if (!countdown) return;
  countdown.hidden = false;
  document.getElementById("pay-by").hidden = true;
  countdown.classList.toggle("urgent", seconds <= 120);
  countdown.querySelector("b").textContent = clock(Math.max(0, seconds));
}

function clock(seconds) {
  if (seconds >= 2 * 86400) {
    const days = { style: "unit", unit: "day", unitDisplay: "long" };
    return Math.floor(seconds / 86400).toLocaleString(document.documentElement.lang, days);
  }
  const parts = [Math.floor(seconds / 60) % 60, seconds % 60];
  if (seconds >= 3600) parts.unshift(Math.floor(seconds / 3600));
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

async function refresh() {
  const response = await fetch(location.pathname, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const [part, before] of served) {
    const after = page.getElementById(part.id).innerHTML;
    if (after === before) continue; // Or the buyer would lose a selection, or the focus.
    served.set(part, after);
    part.innerHTML = after;
  }
  adopt(page);
}

async function follow() {
  if (!document.hidden) offline.hidden = await refresh().then(() => true, () => false);
  setTimeout(follow, REFRESH_MS);
}

document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.copied || target.matches(".done")) return;
  await navigator.clipboard.writeText(target.previousElementSibling.textContent);
  const label = target.textContent;
  target.textContent = target.dataset.copied;
  target.classList.add("done");
  setTimeout(() => {
    target.textContent = label;
    target.classList.remove("done");
  }, 1500);
});

adopt(document);
setInterval(tick, 250);
setTimeout(follow, REFRESH_MS);
