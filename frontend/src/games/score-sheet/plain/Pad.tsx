import { useState } from "preact/hooks";
import { Button, cx, formatNumber } from "../../../ui";
import { Names, Totals } from "../Columns";
import { Figure } from "../Figure";
import { inBlocks, type Line, lineName, lineOf, type Props, pointsIn, seating } from "../sheet";
import { t } from "../texts";

/** A long game shows only so many until asked, since a slow phone takes a second to draw a hundred. */
const LATEST_ROUNDS = 30;

/** The paper pad: a line for each round or category. A tap on a figure corrects it. */
export function Pad(props: Props & { line?: Line; onCorrect(seat: string, line: Line): void }) {
  const { view, nameOf, canAct } = props;
  const byCategory = view.rows.some(({ category }) => category !== null);
  const [whole, showWhole] = useState(false);
  const rounds = view.rows.flatMap(({ round }) => round ?? []);
  const first = whole || rounds.length <= LATEST_ROUNDS ? undefined : rounds.at(-LATEST_ROUNDS);
  const lines = view.rows.map(lineOf).filter((line) => typeof line === "string" || line >= (first ?? 1));
  const cell = (seat: string, line: Line) => {
    const points = pointsIn(view, seat, line);
    const label = `${nameOf(seat)}, ${lineName(view, line)}: ${points === null ? t("empty") : formatNumber(points)}`;
    return (
      <td key={seat}>
        <button type="button" aria-label={label} disabled={!canAct} onClick={() => props.onCorrect(seat, line)}>
          <Figure text={points === null ? "·" : formatNumber(points)} />
        </button>
      </td>
    );
  };
  return (
    <div class={cx("score-pad", byCategory && "score-by-category")}>
      {first && (
        <Button kind="tonal" onClick={() => showWhole(true)}>
          {t("Show the earlier rounds")}
        </Button>
      )}
      {inBlocks(seating(props)).map((columns) => (
        <table key={columns[0]}>
          <Names {...props} columns={columns} corner={byCategory ? t("Category") : t("Round")} />
          <tbody>
            {lines.map((line) => (
              <tr key={line} class={cx(canAct && line === props.line && "score-present")}>
                <th scope="row">{typeof line === "number" ? line : <bdi>{lineName(view, line)}</bdi>}</th>
                {columns.map((seat) => cell(seat, line))}
              </tr>
            ))}
          </tbody>
          {!view.sheet && <Totals {...props} columns={columns} />}
        </table>
      ))}
    </div>
  );
}
