import js from "@eslint/js";
import globals from "globals";

const asHtml = "Names and words stay text: use textContent.";

export default [
  {
    files: ["zkbot/miniapp/**/*.js", "zkbot/demo/page/static/frame.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: asHtml })),
      ],
    },
  },
];
