import { useState } from "preact/hooks";
import { Button, Sheet, t } from "../../ui";

/** For all that the forms do not offer. The text takes the sheet's place only once the rules have read it. */
export function TextEditor(props: {
  text: string;
  onInput(text: string): void;
  take(): Promise<string | null>;
  onDrop(): void;
  onClose(): void;
}) {
  const [error, setError] = useState<string | null>(null);
  const label = t("The sheet as text");
  const footer = (
    <>
      <Button onClick={props.onDrop}>{t("Discard")}</Button>
      <Button kind="primary" onClick={() => props.take().then(setError)}>
        {t("Use this text")}
      </Button>
    </>
  );
  return (
    <Sheet tall title={label} onClose={props.onClose} footer={footer}>
      {error && (
        <p class="ui-field-error" role="alert">
          <bdi>{error}</bdi>
        </p>
      )}
      <textarea
        class="sheets-text"
        aria-label={label}
        value={props.text}
        autocapitalize="none"
        spellcheck={false}
        onInput={({ currentTarget }) => props.onInput(currentTarget.value)}
      />
    </Sheet>
  );
}
