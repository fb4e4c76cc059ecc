// The card form's helpers: suggestions that toggle, the icon picker, and the live preview.

const MAX_ICONS = 36;

function setValue(input, value) {
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

function offerSuggestions(box) {
  const input = box.querySelector("input");
  const buttons = box.querySelectorAll("button");
  const chosen = () => input.value.toLowerCase().split(",").map((value) => value.trim()).filter(Boolean);
  const mark = () => {
    for (const button of buttons) button.setAttribute("aria-pressed", chosen().includes(button.value));
  };
  for (const button of buttons) {
    button.addEventListener("click", () => {
      const others = chosen().filter((value) => value !== button.value);
      setValue(input, (others.length < chosen().length ? others : [...others, button.value]).join(", "));
    });
  }
  input.addEventListener("input", mark);
  mark();
}

async function offerIcons(box) {
  const input = box.querySelector("input");
  const title = input.form.elements.title;
  const answer = await fetch(`${input.dataset.icons}index.json`);
  if (!answer.ok) return;
  const names = await answer.json();

  function choice(name) {
    const button = Object.assign(document.createElement("button"), { type: "button", title: name });
    button.append(Object.assign(new Image(), { src: `${input.dataset.icons}${name}.svg`, alt: name }));
    button.setAttribute("aria-pressed", name === input.value);
    button.addEventListener("click", () => {
      setValue(input, name);
      input.focus();
    });
    return button;
  }

  // Until an icon is typed, the title's words suggest some.
  function show() {
    const words = (input.value || title.value).toLowerCase().match(/[a-z0-9]{3,}/g) ?? [];
    const fit = (name) =>
      (name === input.value ? 100 : 0) +
      words.reduce((sum, word) => sum + name.includes(word) + name.split("-").includes(word), 0);
    const found = names.filter(fit).sort((a, b) => fit(b) - fit(a) || a.length - b.length);
    box.querySelector(".icon-choices").replaceChildren(...found.slice(0, MAX_ICONS).map(choice));
  }

  input.addEventListener("input", show);
  title.addEventListener("input", show);
  show();
}

function previewLive(preview, form) {
  let latest;
  async function refresh() {
    const cells = new URLSearchParams(new FormData(form));
    cells.delete("csrfmiddlewaretoken");
    latest = cells;
    const answer = await fetch(`${preview.dataset.url}?${cells}`, { redirect: "manual" });
    const html = await answer.text();
    if (answer.ok && latest === cells) preview.innerHTML = html;
  }
  let timer;
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, 150);
  });
  if (form.querySelector(".errornote")) refresh();
}

document.addEventListener("DOMContentLoaded", () => {
  document.querySelectorAll(".suggesting").forEach(offerSuggestions);
  document.querySelectorAll(".icon-picker").forEach(offerIcons);
  const preview = document.getElementById("preview");
  if (preview) previewLive(preview, document.getElementById("card_form"));
});
