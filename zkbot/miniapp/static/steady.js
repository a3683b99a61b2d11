// Ignores taps for a moment after the buttons change, as the second half of a double tap would land on a new one.

const DOUBLE_TAP = 550;
const { classList } = document.body;
let timer = 0;

export function holdSteady() {
  clearTimeout(timer);
  classList.add("steady");
  timer = setTimeout(() => classList.remove("steady"), DOUBLE_TAP);
}

// The style sheet stops fingers. This stops Enter as well.
addEventListener("click", (event) => classList.contains("steady") && event.stopPropagation(), { capture: true });
