import { expect, test } from "vitest";
import { planFile, read, scenariosWith } from "@/test/plan-fixtures";
import { planned } from "@/test/plan-text";
import { traceCauses } from "./causes";

function roots(paste) {
  const { roots } = traceCauses(read(paste).changes);
  return Object.fromEntries(
    [...roots].filter(([{ action }]) => action !== "read").map(([change, root]) => [change.id, root.id]),
  );
}

test.each(["plan.txt", "plan.json"])("the cascade in %s leads to the VPC", (file) => {
  const found = roots(planFile("aws-cascade-vpc-cidr", file));
  expect(Object.keys(found)).toHaveLength(6);
  expect(new Set(Object.values(found))).toEqual(new Set(["aws_vpc.main"]));
});

test.each(scenariosWith("plan.txt", "plan.json"))(
  "text claims no cause in %s that JSON denies",
  (scenario) => {
    expect(roots(planFile(scenario, "plan.json"))).toMatchObject(roots(planFile(scenario, "plan.txt")));
  },
);

const replaced = (address, id, forcing) =>
  planned(address, "replace", `~ id = "${id}" -> (known after apply)`, `${forcing} # forces replacement`);

test("a replacement with a reason of its own is a root", () => {
  const net = replaced("acme_net.a", "net-1234", "~ size = 1 -> 2");
  const own = '~ net = "net-1234" -> (known after apply) # forces replacement\n~ image = "a" -> "b"';
  expect(roots(net + replaced("acme_vm.a", "vm-1234", own))).toEqual({});
});

test("a resource that borrows its id follows the owner, in either order", () => {
  const bucket = replaced("acme_bucket.a", "photos", '~ name = "photos" -> "images"');
  const versioning = replaced("acme_versioning.a", "photos", '~ bucket = "photos" -> (known after apply)');
  for (const paste of [bucket + versioning, versioning + bucket]) {
    expect(roots(paste)).toEqual({ "acme_versioning.a": "acme_bucket.a" });
  }
});

test("values that suggest a cycle still give one root", () => {
  const link = (own, other) =>
    replaced(`acme_vm.${own}`, `id-${own}`, `~ peer = "id-${other}" -> (known after apply)`);
  expect(Object.keys(roots(link("a", "b") + link("b", "a")))).toHaveLength(1);
});
