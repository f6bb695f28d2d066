// The button's label is an attribute, so that it is never copied with the paragraph.
for (const button of document.querySelectorAll("button"))
  button.onclick = async () => {
    const table = button.closest("table");
    if (table) {
      // as a table for Word and Hangul, and as tab-separated text for the rest
      const copy = table.cloneNode(true);
      copy.querySelector("button").remove();
      const note = table.parentElement.nextElementSibling;
      const lines = [...table.rows].map((row) => [...row.cells].map((cell) => cell.textContent).join("\t"));
      const text = [...lines, note?.textContent ?? ""].join("\n");
      const forms = { "text/html": copy.outerHTML + (note?.outerHTML ?? ""), "text/plain": text };
      for (const type in forms) forms[type] = new Blob([forms[type]], { type });
      await navigator.clipboard.write([new ClipboardItem(forms)]);
    } else await navigator.clipboard.writeText(button.parentElement.textContent);
    const label = button.ariaLabel;
    button.ariaLabel = "✓";
    button.disabled = true;
    setTimeout(() => {
      button.ariaLabel = label;
      button.disabled = false;
    }, 1000);
  };
