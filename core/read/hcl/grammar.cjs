// CommonJS, because only `require` can wait until first use and still answer at once. The
// grammar's package loads CodeMirror with it, which takes longer than diagnosing a small plan.
// eslint-disable-next-line @typescript-eslint/no-require-imports
exports.hclParser = () => require("codemirror-lang-hcl").hclLanguage.parser;
