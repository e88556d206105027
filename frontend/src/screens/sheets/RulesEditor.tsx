import type { Definition } from "../../games/score-sheet/sheet";
import { Button, Card, Sheet, TextField, Toggle, t } from "../../ui";
import { type Fault, FormulaField, NumberButton } from "./controls";
import { changed } from "./editing";

export interface RulesProps {
  sheet: Definition;
  fault: Fault | null;
  onChange(sheet: Definition): void;
}

function Remove({ onClick }: { onClick(): void }) {
  return (
    <Button kind="ghost" icon="trash" onClick={onClick}>
      {t("Remove")}
    </Button>
  );
}

function TieBreaks({ sheet, fault, onChange }: RulesProps) {
  const all = sheet.tie_breaks ?? [];
  const set = (tie_breaks: typeof all) => onChange({ ...sheet, tie_breaks });
  const title = t("Tie-break");
  return (
    <>
      {all.map((each, index) => (
        <Card key={index} title={title} aside={<Remove onClick={() => set(all.toSpliced(index, 1))} />}>
          <FormulaField
            label={t("Decided by")}
            value={each.by}
            fields={sheet.fields}
            fault={fault?.field === `tie_breaks[${index}].by` ? fault : null}
            onInput={(by) => set(all.with(index, { ...each, by }))}
          />
          <Toggle
            label={t("Less is better")}
            checked={each.lowest_wins ?? false}
            onChange={(lowest_wins) => set(all.with(index, { ...each, lowest_wins }))}
          />
          <TextField
            label={t("Name")}
            value={each.label}
            onInput={(label) => set(all.with(index, { ...each, label }))}
          />
        </Card>
      ))}
      <Button icon="plus" onClick={() => set([...all, { by: "", label: title }])}>
        {title}
      </Button>
    </>
  );
}

function Conditions(
  props: RulesProps & { part: "ends" | "out" | "checks"; title: string; start: { when: string; text: string } },
) {
  const { sheet, fault, part, title } = props;
  const all = sheet[part] ?? [];
  const set = (conditions: typeof all) => props.onChange({ ...sheet, [part]: conditions });
  return (
    <>
      {all.map((each, index) => (
        <Card key={index} title={title} aside={<Remove onClick={() => set(all.toSpliced(index, 1))} />}>
          <FormulaField
            label={t("When")}
            value={each.when}
            fields={sheet.fields}
            fault={fault?.field === `${part}[${index}].when` ? fault : null}
            onInput={(when) => set(all.with(index, { ...each, when }))}
          />
          <TextField
            label={t("What the sheet says then")}
            maxLength={300}
            value={each.text}
            onInput={(text) => set(all.with(index, { ...each, text }))}
          />
        </Card>
      ))}
      <Button icon="plus" onClick={() => set([...all, props.start])}>
        {title}
      </Button>
    </>
  );
}

/** How a game ends, and who wins it. */
export function RulesEditor(props: RulesProps & { onClose(): void }) {
  const { sheet, onChange, onClose } = props;
  const change = (changes: Partial<Definition>) => onChange(changed(sheet, changes));
  const footer = (
    <Button kind="primary" onClick={onClose}>
      {t("Done")}
    </Button>
  );
  return (
    <Sheet tall title={t("The end and the winner")} onClose={onClose} footer={footer}>
      <Toggle
        label={t("The lowest total wins")}
        checked={sheet.lowest_wins ?? false}
        onChange={(on) => change({ lowest_wins: on || undefined })}
      />
      <Toggle
        label={t("Played in teams")}
        checked={sheet.mode === "teams"}
        onChange={(on) => change({ mode: on ? "teams" : undefined })}
      />
      {sheet.layout === "rounds" && (
        <>
          <Toggle
            label={t("The deal goes round")}
            checked={sheet.dealer ?? false}
            onChange={(on) => change({ dealer: on || undefined })}
          />
          <NumberButton
            whole
            label={t("Number of rounds")}
            min={1}
            value={sheet.rounds}
            onChange={(rounds) => change({ rounds })}
            onClear={() => change({ rounds: undefined })}
          />
        </>
      )}
      <TieBreaks {...props} />
      <Conditions
        {...props}
        part="ends"
        title={t("End of the game")}
        start={{ when: "total >= 100", text: t("The target is reached.") }}
      />
      <Conditions
        {...props}
        part="out"
        title={t("Knock-out")}
        start={{ when: "total <= 0", text: t("Nothing is left.") }}
      />
      <Conditions
        {...props}
        part="checks"
        title={t("Warning")}
        start={{ when: "total < 0", text: t("Is that right?") }}
      />
    </Sheet>
  );
}
