import { expect, it } from "vitest";
import { liftConstraints } from "./lift-constraints";

const required = (entry) =>
  `# é😀\r\nterraform {\r\n  required_providers {\r\n    ${entry}\r\n    tls = { version = "4.0.0" }\r\n  }\r\n}\r\n`;

it.each([
  [
    "main.tf",
    required('aws = { source = "hashicorp/aws", "version" = "~> 5.0", configuration_aliases = [aws.b] }'),
  ],
  ["main.tf", required('aws = "~> 5.0"')],
  ["main.tf", 'provider "aws" {\n  version = "~> 5.0"\n}\nmodule "aws" {\n  version = "1.0.0"\n}\n'],
  ["main.tf.json", '{"terraform": [{"required_providers": {"aws": {"version": "~> 5.0"}, "tls": "4.0.0"}}]}'],
  ["main.tf.json", '{"provider": {"aws": [{"version": "~> 5.0"}, {"alias": "b"}]}}'],
])("changes only the provider's constraint in %s %#", (file, text) => {
  expect(liftConstraints(file, text, ["aws"])).toBe(text.replace("~> 5.0", ">= 0.0.0"));
});
