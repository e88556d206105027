import { useEffect, useState } from "preact/hooks";
import { errorText } from "../../api/errors";
import type { Schemas } from "../../api/types";
import type { Definition } from "../../games/score-sheet/sheet";
import { askCopy, inBase64, type SheetCopy } from "../../games/score-sheet/sheetFile";
import { type Trial, TryOut } from "../../games/score-sheet/TryOut";
import { replaceWith } from "../../platform/router";
import { standalone } from "../../platform/standalone";
import { writeStored } from "../../platform/stored";
import {
  ActionBar,
  Button,
  confirm,
  Failed,
  IconButton,
  Labelled,
  ListButton,
  Loading,
  Notice,
  Page,
  Row,
  Segmented,
  TextField,
  t,
  tidyName,
  toast,
  tr,
  useAsync,
  useStored,
  useTask,
} from "../../ui";
import { SCORE_SHEET, setupLink } from "../setup/finding";
import { BLANK, type Field, idFor, layouts, newField, withLayout } from "./editing";
import { FieldEditor, summaryOf } from "./FieldEditor";
import { askAboutSheets, deleteSheet, type OwnSheet, ownSheets, saveSheet } from "./library";
import { RulesEditor } from "./RulesEditor";
import { fileIn, ShareSheet } from "./ShareSheet";
import { TextEditor } from "./TextEditor";

type Previewed = Schemas["ScoreSheetPreviewed"];
type Start = Partial<OwnSheet> & { sheet: Definition };

/** A pause in the typing, after which the sheet is checked. */
const PAUSE_MS = 300;

const textKey = (draftKey: string) => `sheet-text:${draftKey}`;

async function startOf(query: URLSearchParams): Promise<Start> {
  const [own, builtIn, link] = [query.get("own"), query.get("sheet"), query.get("link")];
  if (builtIn) return askCopy(askAboutSheets, builtIn);
  if (link) return askAboutSheets<SheetCopy>({ type: "read-sheet", file: fileIn(link) });
  return (own && (await ownSheets()).find(({ id }) => String(id) === own)) || { sheet: BLANK };
}

/** The sheet's fault, or how it looks with the figures tried so far. While it is faulty, the last good look stays. */
function usePreview(sheet: Definition, entries: Trial[]) {
  const [shown, show] = useState<Previewed>({ fault: null, view: null });
  useEffect(() => {
    let wanted = true;
    const players = Math.min(Math.max(sheet.players?.[0] ?? 1, 2), sheet.players?.[1] ?? 2);
    // A missing name is asked for when the sheet is saved.
    const named = { ...sheet, name: tidyName(sheet.name) || "…" };
    const timer = setTimeout(() => {
      askAboutSheets<Previewed>({ type: "preview", sheet: named, players, entries }).then(
        ({ fault, view }) => wanted && show((last) => ({ fault, view: view ?? last.view })),
        (error) =>
          wanted && show((last) => ({ ...last, fault: { field: "", text: errorText(error), position: null } })),
      );
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(sheet), entries]);
  return sheet.fields.length > 0 ? shown : { fault: null, view: null };
}

function Editor({ start, draftKey }: { start: Start; draftKey: string }) {
  // The work is on disk with every key, faults and all.
  const [draft, setDraft] = useStored<Definition | null>(`sheet-draft:${draftKey}`, null);
  const [text, setText] = useStored<string | null>(textKey(draftKey), null);
  const sheet = draft ?? start.sheet;
  const { fields } = sheet;
  const [open, setOpen] = useState<number | "rules" | "text" | "share" | null>(null);
  const [fresh, setFresh] = useState(false);
  const [entries, setEntries] = useState<Trial[]>([]);
  const [nameless, setNameless] = useState(false);
  const [busy, run] = useTask();
  const { fault, view } = usePreview(sheet, entries);
  const close = () => setOpen(null);
  const setFields = (all: Field[]) => setDraft({ ...sheet, fields: all });

  const addField = () => {
    setFields([...fields, newField(sheet)]);
    setFresh(true);
    setOpen(fields.length);
  };
  const changeField = (index: number, field: Field) => {
    // Its id follows its name only until a formula may have used it.
    const isFree = fresh && !field.points && !field.formula;
    setFields(fields.with(index, isFree ? { ...field, id: idFor(field.label, fields.toSpliced(index, 1)) } : field));
  };
  const leaveField = (index: number, remove: boolean) => {
    if (remove) setFields(fields.toSpliced(index, 1));
    setFresh(false);
    close();
  };
  const takeText = async () => {
    try {
      const file = inBase64(new TextEncoder().encode(text ?? JSON.stringify(sheet)));
      setDraft((await askAboutSheets<SheetCopy>({ type: "read-sheet", file })).sheet);
      dropText();
      return null;
    } catch (error) {
      return tr(errorText(error));
    }
  };
  const dropText = () => {
    setText(null);
    close();
  };
  const dropDrafts = () => {
    setDraft(null);
    setText(null);
  };
  const checked = async () => {
    setNameless(!tidyName(sheet.name));
    return tidyName(sheet.name)
      ? (await askCopy(askAboutSheets, { ...sheet, name: tidyName(sheet.name) })).sheet
      : null;
  };
  const save = async () => {
    const ready = await checked();
    if (!ready) return;
    const { id } = await saveSheet(ready, start.id);
    if (typeof id === "string" && !standalone)
      toast(t("The server is out of reach, so the sheet is kept on this phone."));
    dropDrafts();
    // A text that was never taken belongs to the saved sheet, and not to the next that starts from here.
    if (text !== null) writeStored(textKey(`own=${id}`), text);
    replaceWith(setupLink(SCORE_SHEET, { own: String(id) }));
  };
  const startOver = async () => {
    if (await confirm({ title: t("Discard your changes?"), yes: t("Discard"), danger: true })) dropDrafts();
  };
  const remove = async (id: OwnSheet["id"]) => {
    const question = { title: t("Delete this sheet?"), text: t("Games that were played with it keep their copy.") };
    if (!(await confirm({ ...question, yes: t("Delete"), danger: true }))) return;
    await deleteSheet(id);
    dropDrafts();
    replaceWith("#/sheets");
  };
  const kind = t("When points are written");

  return (
    <>
      <TextField
        label={t("Name of the game")}
        value={sheet.name}
        autocapitalize="words"
        error={nameless && !tidyName(sheet.name) ? t("Enter a name first.") : null}
        onInput={(name) => setDraft({ ...sheet, name })}
      />
      <Labelled label={kind}>
        <Segmented
          label={kind}
          options={layouts()}
          value={sheet.layout ?? "end"}
          onChange={(layout) => setDraft(withLayout(sheet, layout))}
        />
      </Labelled>
      <div class="sheets-fields">
        {fields.map((field, index) => (
          <div key={field.id} class="sheets-listed">
            <ListButton
              icon={fault?.field.startsWith(`fields[${index}]`) ? "warning" : undefined}
              detail={<bdi>{summaryOf(field)}</bdi>}
              onClick={() => setOpen(index)}
            >
              <bdi>{field.label}</bdi>
            </ListButton>
            <IconButton
              icon="up"
              label={t("Move {name} up", { name: field.label })}
              disabled={index === 0}
              onClick={() => setFields(fields.toSpliced(index, 1).toSpliced(index - 1, 0, field))}
            />
          </div>
        ))}
      </div>
      <Row fill>
        <Button kind="tonal" icon="plus" onClick={addField}>
          {t("Add a line")}
        </Button>
        <Button icon="flag" onClick={() => setOpen("rules")}>
          {t("The end and the winner")}
        </Button>
      </Row>
      {fault && typeof open !== "number" && (
        <Notice tone="bad" icon="warning">
          <bdi>{tr(fault.text)}</bdi>
        </Notice>
      )}
      {view?.sheet && (
        <>
          <h2 class="ui-caption">{t("Try it: tap a cell")}</h2>
          <TryOut
            view={view}
            pad={view.sheet}
            ask={askAboutSheets}
            onTry={(entry) => setEntries((tried) => [...tried.slice(-199), entry])}
          />
        </>
      )}
      <Row>
        <Button kind="ghost" icon="edit" onClick={() => setOpen("text")}>
          {t("Edit as text")}
        </Button>
        {draft && (
          <Button kind="ghost" icon="undo" onClick={startOver}>
            {t("Discard changes")}
          </Button>
        )}
        {start.id !== undefined && (
          <Button kind="ghost" icon="trash" onClick={() => run(() => remove(start.id ?? ""))}>
            {t("Delete")}
          </Button>
        )}
      </Row>
      <ActionBar>
        <Button
          big
          icon="share"
          disabled={fields.length === 0}
          onClick={() => run(async () => (await checked()) && setOpen("share"))}
        >
          {t("Share")}
        </Button>
        <Button big kind="primary" pending={busy} disabled={fields.length === 0} onClick={() => run(save)}>
          {t("Save")}
        </Button>
      </ActionBar>
      {typeof open === "number" && fields[open] && (
        <FieldEditor
          sheet={sheet}
          index={open}
          fault={fault}
          onChange={(field) => changeField(open, field)}
          onRemove={() => leaveField(open, true)}
          onClose={() =>
            leaveField(
              open,
              fresh &&
                JSON.stringify(fields[open]) ===
                  JSON.stringify(newField({ ...sheet, fields: fields.toSpliced(open, 1) })),
            )
          }
        />
      )}
      {open === "rules" && <RulesEditor sheet={sheet} fault={fault} onChange={setDraft} onClose={close} />}
      {open === "text" && (
        <TextEditor
          text={text ?? JSON.stringify(sheet, null, 2)}
          onInput={setText}
          take={takeText}
          onDrop={dropText}
          onClose={close}
        />
      )}
      {open === "share" && <ShareSheet sheet={sheet} onClose={close} />}
    </>
  );
}

/** Starts from a blank, from one's `own` sheet, from a built-in `sheet`, or from the one in a `link`. */
export function EditorScreen({ query }: { query: URLSearchParams }) {
  const { value: start, error, reload } = useAsync(() => startOf(query), []);
  return (
    <Page narrow title={t("Your own sheet")} back="#/sheets">
      {start ? (
        <Editor start={start} draftKey={String(query)} />
      ) : error ? (
        <Failed error={error} retry={reload} />
      ) : (
        <Loading />
      )}
    </Page>
  );
}
