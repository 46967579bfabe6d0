/**
 * Gives every font size a floor, `--least-text`, which the switch for poor eyesight raises. So no
 * style sheet can forget that switch.
 */
const leastText = {
  postcssPlugin: "least-text",
  Declaration: {
    "font-size"(declaration) {
      if (/^[a-z-]+$|--least-text/.test(declaration.value)) return;
      declaration.value = `max(${declaration.value}, var(--least-text))`;
    },
  },
};

export default { plugins: [leastText] };
