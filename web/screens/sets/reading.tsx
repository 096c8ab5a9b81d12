// How a pasted list was read, and the choices that read it another way.
import type { VNode } from "preact";
import type { ListChoices } from "../../../worker/api";
import { t } from "../../text/t";
import { Choice } from "../../ui/choice";
import type { ListProps } from "./draft";
import type { Reading } from "./paste";

const SEPARATORS: [ListChoices["separator"], string][] = [
  ["\t", t("Tab", { context: "a separator" })],
  [",", t("Comma")],
  [";", t("Semicolon")],
  ["-", t("Dash or colon")],
  ["|", t("Bar", { context: "a separator, the sign |" })],
  [" ", t("Space", { context: "a separator" })],
  ["\n", t("Next line")],
  ["none", t("None", { context: "a separator" })],
];

const LONGEST_LABEL = 24;

export function Doubts({ doubts, isEdited }: { doubts: string[]; isEdited: boolean }): VNode {
  return (
    <div role="status" class="doubts">
      {doubts.length > 0 && (
        <section class="card">
          <h2>{t("{count, plural, one {# thing} other {# things}} to check", { count: doubts.length })}</h2>
          {isEdited && <p class="aside">{t("These are about the list as it was pasted.")}</p>}
          <ul>
            {doubts.map((doubt) => (
              <li key={doubt}>{doubt}</li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

export function ReadingTable({ reading, list, onChange }: ListProps & { reading: Reading }): VNode {
  const { choices } = list;
  const { rows } = reading;
  // A choice shows at once, while the table stays as it was last read.
  const { separator, header, wordColumn, hintColumn, lineColumn, everyCell } = { ...reading, ...choices };
  const choose = (changes: Partial<ListChoices>): void => onChange({ choices: { ...choices, ...changes } });
  const columns = Array.from({ length: Math.max(1, ...rows.map((row) => row.length)) }, (_, column) => column);
  const names = reading.header ? (rows[0] ?? []) : [];
  const nameOf = (column: number): VNode | string =>
    names[column] && names[column].length <= LONGEST_LABEL ? (
      <bdi translate={false}>{names[column]}</bdi>
    ) : (
      t("Column {number}", { number: column + 1 })
    );
  const options = columns.map((column) => [`${column}`, nameOf(column)] as const);
  const isWords = (column: number): boolean => reading.everyCell || column === reading.wordColumn;
  const isUsed = (column: number): boolean =>
    isWords(column) || [reading.hintColumn, reading.lineColumn].includes(column);
  const roleOf = (column: number): string =>
    isWords(column) ? t("Word") : column === reading.hintColumn ? t("Hint") : t("Line at the end");
  /** The choices so far, without any that has a column which is wanted for something else. */
  const freeing = (column: number | null): Partial<ListChoices> =>
    Object.fromEntries(Object.entries(choices ?? {}).filter(([, value]) => column === null || value !== column));

  function chooseWords(chosen: string): void {
    const column = chosen === "all" ? null : Number(chosen);
    onChange({ choices: { ...freeing(column), everyCell: column === null, wordColumn: column ?? undefined } });
  }

  function chooseFor(role: "hintColumn" | "lineColumn", chosen: string): void {
    const column = chosen === "none" ? null : Number(chosen);
    onChange({ choices: { ...freeing(column), [role]: column, ...(column !== wordColumn && { wordColumn }) } });
  }

  return (
    <section class="reading">
      <h2>{t("How your list is read")}</h2>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A keyboard must be able to scroll it. */}
      <div class="card first-rows" role="group" aria-label={t("The first rows")} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col" class={isUsed(column) ? "used" : undefined}>
                  {isUsed(column) ? roleOf(column) : t("Not used")}
                  {columns.length > 1 && <small>{nameOf(column)}</small>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody translate={false}>
            {rows.slice(reading.header ? 1 : 0).map((cells, at) => (
              <tr key={at}>
                {columns.map((column) => (
                  <td key={column} class={isUsed(column) ? "used" : undefined}>
                    <bdi>{cells[column]}</bdi>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Choice
        legend={t("Separator")}
        options={SEPARATORS}
        value={separator}
        onChange={(chosen) => onChange({ choices: { separator: chosen } })}
      />
      <Choice
        legend={t("The first row is")}
        options={[
          ["word", t("A word")],
          ["header", t("A header")],
        ]}
        value={header ? "header" : "word"}
        onChange={(chosen) => choose({ header: chosen === "header" })}
      />
      {columns.length > 1 && (
        <Choice<string>
          legend={t("Words are in")}
          options={[...options, ["all", t("All columns")]]}
          value={everyCell ? "all" : `${wordColumn}`}
          onChange={chooseWords}
        />
      )}
      {columns.length > 1 && !everyCell && (
        <Choice<string>
          legend={t("Hints are in")}
          options={[...options, ["none", t("No column")]]}
          value={`${hintColumn ?? "none"}`}
          onChange={(chosen) => chooseFor("hintColumn", chosen)}
        />
      )}
      {columns.length > 1 && !everyCell && lineColumn !== undefined && (
        <Choice<string>
          legend={t("Lines for the end are in")}
          options={[...options, ["none", t("No column")]]}
          value={`${lineColumn ?? "none"}`}
          onChange={(chosen) => chooseFor("lineColumn", chosen)}
        />
      )}
    </section>
  );
}
