function keyOf(row: HTMLTableRowElement, column: number): number | string | null {
  const cell = row.cells[column];
  if (!cell?.classList.contains("number")) return cell?.textContent ?? "";
  return cell.dataset.value === undefined ? null : Number(cell.dataset.value);
}

/** Turns each heading into a button that sorts by its column. Undefined figures stay last either way. */
export function makeSortable(table: HTMLTableElement): void {
  const [body] = table.tBodies;
  const headings = [...table.querySelectorAll("th")];
  if (!body || body.rows.length < 2) return;
  headings.forEach((heading, column) => {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      const direction = heading.ariaSort === "ascending" ? -1 : 1;
      for (const other of headings) other.ariaSort = null;
      heading.ariaSort = direction === 1 ? "ascending" : "descending";
      const rows = [...body.rows].sort((first, second) => {
        const [a, b] = [keyOf(first, column), keyOf(second, column)];
        if (a === null || b === null) return Number(a === null) - Number(b === null);
        return (
          direction *
          (typeof a === "string" ? a.localeCompare(String(b), "en", { numeric: true }) : a - Number(b))
        );
      });
      body.append(...rows);
    });
  });
}
