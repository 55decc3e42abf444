// What every page does: the viewer's time zone, copy buttons, menus and the search key.

const YEAR = 365 * 24 * 60 * 60;
const prefersUtc = () => localStorage.getItem("utc") === "true";

function tellZone() {
  const zone = prefersUtc() ? "UTC" : Intl.DateTimeFormat().resolvedOptions().timeZone;
  document.cookie = `zone=${zone}; path=/; max-age=${YEAR}; samesite=lax`;
}

async function copy(button) {
  await navigator.clipboard.writeText(button.dataset.copy);
  const announcer = document.getElementById("announcer");
  announcer.textContent = announcer.dataset.copied;
  button.classList.add("copied");
  setTimeout(() => {
    announcer.textContent = "";
    button.classList.remove("copied");
  }, 1500);
}

function closeMenus(except) {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!menu.contains(except)) menu.open = false;
  }
}

document.addEventListener("click", ({ target }) => {
  closeMenus(target);
  const button = target.closest("button");
  if (button?.matches("[data-copy]")) copy(button);
  if (button?.matches("[data-print]")) print();
  if (button?.matches("[data-utc]")) {
    localStorage.setItem("utc", !prefersUtc());
    tellZone();
    location.reload();
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    event.target.closest(".menu")?.querySelector("summary").focus();
    closeMenus(null);
  }
  const search = document.querySelector(".finder input");
  if (event.key === "/" && search && !event.target.matches("input, textarea, select")) {
    event.preventDefault();
    search.select();
  }
});

tellZone();
document.querySelector("[data-utc]")?.setAttribute("aria-pressed", prefersUtc());
