// Names each cell's column, so that theme.css can stack a table's rows on a phone.

for (const table of document.querySelectorAll("#content table")) {
  const names = [...(table.tHead?.rows[0].cells ?? [])].map(
    (cell) => (cell.querySelector(".text") ?? cell).textContent.trim(),
  );
  if (names.length < 3) continue;
  table.classList.add("stacks");
  for (const cell of table.querySelectorAll("tbody td")) {
    const isBlank = ["", "–"].includes(cell.textContent.trim());
    if (names[cell.cellIndex] && !isBlank) cell.dataset.column = names[cell.cellIndex];
    else if (isBlank && cell.childElementCount === 0) cell.classList.add("blank");
  }
}
