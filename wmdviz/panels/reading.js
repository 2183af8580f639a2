// Pointing at a word of a reading, or tabbing to it, lights it and its counterpart.
for (const name of ["mouseover", "focusin"]) {
  document.addEventListener(name, ({ target }) => {
    for (const word of document.querySelectorAll(".reading .lit")) word.classList.remove("lit");
    const pair = target.dataset?.pair;
    const both = pair && target.closest(".reading")?.querySelectorAll(`[data-pair="${pair}"]`);
    for (const word of both || []) word.classList.add("lit");
  });
}
