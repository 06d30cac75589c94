import js from "@eslint/js";

export default [
  // The two painters have no type annotations, and are not checked.
  { ignores: ["**/target/", "**/render/web/raster.js", "**/render/web/search.js"] },
  js.configs.recommended,
  {
    files: ["bundles/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      // The scripts of a page share one scope, in which tsc finds the names that are not defined.
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local", argsIgnorePattern: "^_" }],
      "curly": "error",
      "eqeqeq": "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-lines": ["error", 500],
      "max-lines-per-function": ["error", 80],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map(property => ({ property, message: "Names and notes stay text." })),
      ],
    },
  },
];
