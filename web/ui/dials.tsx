import type { VNode } from "preact";
import { t } from "../text/t";

function Dial({ name, value }: { name: string; value: number }): VNode {
  return (
    <div style={{ "--share": value / 100 }}>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

/** Skill and luck, each from 0 to 100. */
export function Dials({ skill, luck }: { skill: number; luck: number | null }): VNode {
  return (
    <dl class="dials">
      <Dial name={t("Skill")} value={skill} />
      {luck !== null && <Dial name={t("Luck")} value={luck} />}
    </dl>
  );
}
