// Starts a solo game with a deck through the REST API, and goes to its table.

const form = document.getElementById("try");
const warning = form.querySelector(".errornote");

async function post(url, body) {
  const answer = await fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": form.elements.csrfmiddlewaretoken.value },
    body: JSON.stringify(body),
  });
  const result = await answer.json();
  if (!answer.ok) throw new Error(result.detail);
  return result;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { mode, bots, decks } = event.submitter.dataset;
  const { ruleset, name } = form.dataset;
  form.inert = true;
  try {
    const table = { ruleset, name, mode, bots: Number(bots), decks: decks.trim().split(" ").map(Number) };
    const game = await post(form.action, table);
    await post(`${form.action}/${game.id}/start`, {});
    location.assign(`/t/${game.id}`);
  } catch (error) {
    warning.textContent = error.message;
    warning.hidden = false;
  } finally {
    form.inert = false;
  }
});
