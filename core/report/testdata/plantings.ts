import { nested, planned } from "@/test/plan-text";

const failing = (message: string, name = "main") => `╷
│ Error: ${message}
│
│   with aws_instance.${name},
│   on main.tf line 3, in resource "aws_instance" "${name}":
│    3: resource "aws_instance" "${name}" {
╵
`;

/** Pastes with a name in every place of one kind. */
export const PLANTINGS: Record<string, (name: string) => string> = {
  values: (name) =>
    planned(
      "aws_instance.main",
      "replace",
      `  id = "${name}"`,
      `~ ami = "${name}" -> "${name}.example." # forces replacement`,
      `~ arn = "arn:aws:iam::1:user/${name}" -> "${name}"`,
      `~ user_data = <<-EOT\n  - echo ${name}\n  + echo  ${name}\n  EOT`,
      nested("~ security_groups = [", `- "${name}",`, `+ "x${name}",`),
    ),
  keys: (name) =>
    planned(
      "aws_instance.main",
      "update",
      nested("~ tags = {", `+ "${name}" = "x"`, `- "aws:${name}" = "x" -> null`, `+ "team.${name}/owner" = 3`),
      nested("~ grants = [", nested("~ {", `~ ${name} = "a" -> "b"`)),
      nested(`~ rule "${name}" {`, "~ size = 3 -> 4"),
    ),
  addresses: (name) => `module.${name}["${name}"].aws_instance.${name}: Importing... [id=${name}]

  # module.${name}["${name}"].aws_instance.${name}["a.${name}"] must be replaced
  # (moved from aws_instance.old_${name})
-/+ resource "aws_instance" "${name}" {
      ~ ami = "a" -> "b" # forces replacement
    }

  # module.${name}.data.aws_ami.${name} will be read during apply
 <= data "aws_ami" "${name}" {
      + id = (known after apply)
    }
`,
  units: (name) =>
    `Ran Plan for dir: \`${name}\` workspace: \`${name}\`\n${planned("aws_instance.main", "update", '~ ami = "a" -> "b"')}`,
  providers: (name) => {
    const plain = name.toLowerCase().replace(/[^a-z\d]/g, "");
    return `Terraform v1.9.5\n+ provider ${plain}.example.com/${plain}/${plain} v1.0.0\n\n${planned(`${plain}_thing.main`, "update", `~ ${plain}_id = "a" -> "b"`)}`;
  },
  errors: (name) =>
    failing(
      `user ${name} (${name}) at https://${name}.example/${name}?owner=${name}, ${name}@example.com, '${name}' \`${name}\` "${name}" {"${name}":"${name}","message":"no ${name}"} .tags.${name} var.${name} role-${name} ${name}'s C:\\Users\\${name} Get${name}Failed resource aws_${name}_role`,
      name,
    ),
  "quoted configuration": (name) => `Error: Unsupported argument

  on ${name}/main.tf line 3, in module "${name}":
   3:   ${name} = local.${name} # ask ${name}

An argument named "${name}" is not expected here.
`,
  "guessed types": (name) => `Error: Resource ${name}_site.${name} is gone, as is resource type ${name}_role\n`,
  prose: (name) => `${name} says that terraform failed to reach ${name}\n\nWarning: ${name} is deprecated\n`,
  crashes: (name) => `panic: no ${name}

goroutine 1 [running]:
git.${name}.example/${name}/terraform-provider-aws/internal.read({0x1})
\t/home/${name}/x.go:12 +0x1
github.com/${name}/${name}/client.(*${name}).Get(0x1)
\t/home/${name}/${name}.go:12 +0x1
github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*Resource).read(0x1)
\t/home/${name}/go/pkg/mod/github.com/hashicorp/terraform-plugin-sdk/v2@v2.1.0/helper/schema/resource.go:1 +0x1
`,
  "a crash inside an error": (name) =>
    failing(`panic: git.${name}.example/${name}/client.Get(0x1) /home/${name}/client.go:12 +0x1`),
  "JSON documents": (name) =>
    planned(
      "aws_iam_policy.main",
      "update",
      `~ document = ${JSON.stringify(`{"${name}":["${name}"]}`)} -> ${JSON.stringify(`{ "${name}": ["${name}"] }`)}`,
      `~ policy = jsonencode(\n    ~ {\n        + ${name} = "${name}"\n      }\n  )`,
    ),
  "JSON plans": (name) =>
    JSON.stringify({
      format_version: "1.2",
      terraform_version: `1.9.0-${name}`,
      resource_changes: [
        {
          address: `module.${name}.aws_instance.${name}["${name}"]`,
          mode: "managed",
          type: "aws_instance",
          name,
          provider_name: `${name}.example.com/${name}/aws`,
          change: {
            actions: ["update"],
            before: { tags: { [name]: name }, rule: [{ [name]: 1 }], policy: `{"${name}":1}` },
            after: { tags: {}, rule: [{ [name]: 2 }], policy: `{"${name}":2}` },
          },
        },
      ],
    }),
  fragments: (name) => `      ~ ${name} = "a" -> "${name}"\n      + "${name}_team" = "x"\n`,
  "plans with lines left out": (name) =>
    ["...\n", ""]
      .map((gap) => planned(`aws_instance.n${gap.length}`, "update", `${gap}    ~ ${name} = "a" -> "b"\n+ "team_${name}" = "x"`))
      .join("\n"),
  configuration: (name) => `resource "aws_instance" "${name}" {
  ami     = "${name}" # ${name}
  ${name} = var.${name}
  tags    = { ${name} = "\${local.${name}}" }
}
`,
  state: (name) => `# module.${name}.aws_instance.${name}:
resource "aws_instance" "${name}" {
    id   = "${name}"
    tags = {
        "${name}" = "${name}"
    }
}

Outputs:

${name} = "${name}"
`,
  "pieces of a state file": (name) => `"tags_all": {\n  "${name}": "${name}"\n},\n"key_name": "${name}",\n`,
  outputs: (name) => `Outputs:\n\n${name} = {\n  "${name}" = "${name}"\n}\n`,
};
