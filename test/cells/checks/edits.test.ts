import { expect, test } from "vitest";
import { addRule, changeMeasure, changeRule, removeRule } from "../../../src/cells/checks/edits.ts";
import { measureNames } from "../../../src/cells/measures/measures.ts";
import { parseNotebook, printNotebook } from "../../../src/cells/notebook/file.ts";
import { defaults } from "../../../src/sim/index.ts";
import { cell, resultOf } from "../notebooks.ts";
import { withCheck } from "./rules.ts";

const at = (item) => ({ cell: "rules", item });
const ruleIn = (notebook, item) => resultOf(notebook, "rules").value[item].rule;

/** The cell's text after an edit, which is given the rule at that place. */
function edited(text, item, editFor) {
  const notebook = withCheck(cell("check rules", text));
  return editFor(at(item), resultOf(notebook, "rules").value[item]?.rule)(notebook).blocks.at(-1).text.trimEnd();
}

const FLOW = "# gaps\n- {measure: widest_gap,  gait: run, at_least: 4} # level 2\n\n- { measure: air_time, is: 1 }";
const BLOCK = "- gait: run # fast\n  measure: widest_gap\n  at_least: 4 # level 2\n- measure: air_time\n  is: 1";

test.each([FLOW, BLOCK])("a new target or comparison changes just that word of %j", (text) => {
  const bound = (changes) => edited(text, 0, (address, rule) => changeRule(address, rule, {}, changes));
  expect(bound({ target: 5 })).toBe(text.replace("at_least: 4", "at_least: 5"));
  expect(bound({ comparison: "at_most" })).toBe(text.replace("at_least", "at_most"));
});

test("a new key goes ahead of the comparison, in the rule's own style", () => {
  const withGrab = (text) => edited(text, 0, (address, rule) => changeRule(address, rule, { grab: true }));
  expect(withGrab(FLOW)).toBe(FLOW.replace("at_least", "grab: true, at_least"));
  expect(withGrab(BLOCK)).toBe(BLOCK.replace("at_least", "grab: true\n  at_least"));
});

test("a key that goes leaves no stray comma, and keeps its dash and its comment", () => {
  const withoutGait = (text) => edited(text, 0, (address, rule) => changeRule(address, rule, { gait: undefined }));
  expect(withoutGait("- { measure: widest_gap, is: 4, gait: run }")).toBe("- { measure: widest_gap, is: 4 }");
  expect(withoutGait(BLOCK)).toBe(BLOCK.replace("gait: run ", ""));
  expect(withoutGait("- gait: run\n  measure: widest_gap\n  is: 4")).toBe("- measure: widest_gap\n  is: 4");
});

test("a removed rule takes its own lines and no others", () => {
  expect(edited(FLOW, 0, removeRule)).toBe("# gaps\n\n- { measure: air_time, is: 1 }");
  expect(edited(BLOCK, 0, removeRule)).toBe("- measure: air_time\n  is: 1");
  expect(edited("- 1\n-\n  measure: x\n- 3", 1, removeRule)).toBe("- 1\n- 3");
  expect(edited("- 1\n-\n- 3", 1, removeRule)).toBe("- 1\n- 3");
  expect(edited("[1, { is: 2 }]", 1, removeRule)).toBe("[1]");
});

test.each([
  ["", "- RULE"],
  ["# later", "# later\n- RULE"],
  ["[]", "[RULE]"],
  ["[1]", "[1, RULE]"],
  ["  - 1 # one\n# the end", "  - 1 # one\n  - RULE\n# the end"],
  [BLOCK, `${BLOCK}\n- RULE`],
])("a rule is added to %j", (text, expected) => {
  const added = edited(text, 0, () => addRule("rules", defaults));
  expect(added).toBe(expected.replace("RULE", "{ measure: widest_gap, at_least: 4 }"));
});

test("edits keep a file's own line ends", () => {
  const notebook = parseNotebook(cell("check rules", BLOCK).replaceAll("\n", "\r\n"));
  const changed = addRule("rules", defaults)(changeRule(at(0), ruleIn(notebook, 0), { grab: true })(notebook));
  expect(printNotebook(changed)).not.toMatch(/[^\r]\n/);
  expect(resultOf(changed, "rules").value.map(({ status }) => status)).toEqual(["passes", "fails", "passes"]);
});

test.each([FLOW, BLOCK])("a rule changed from any measure to any other starts out true, in %j", (text) => {
  const switched = (notebook, measure) =>
    changeMeasure(at(0), ruleIn(notebook, 0), measure, defaults, { take: "hop", room: "gap", against: "prince" })(
      notebook,
    );
  for (const from of measureNames) {
    const notebook = switched(withCheck(cell("check rules", text)), from);
    for (const to of measureNames) {
      const [first, second] = resultOf(switched(notebook, to), "rules").value;
      expect([first.rule?.question.measure, first.status, second.status]).toEqual([to, "passes", "fails"]);
    }
  }
});

test("a rule that is a YAML alias is not edited, since that would change its original", () => {
  const text = "- &one { measure: air_time, is: 1 }\n- *one";
  expect(() => edited(text, 1, (address, rule) => changeRule(address, rule, {}, { target: 2 }))).toThrow(
    "copy of &one",
  );
});
