/** A guest keeps copies of the plays that they sat in. The server makes each once, however often it is asked. */
import { computed } from "@preact/signals";
import { ApiError } from "../api/errors";
import { request } from "../api/http";
import { t } from "../platform/language";
import { readStored, stored } from "../platform/stored";
import { atTable, fetchEvening } from "./evening";
import { createGroup, fetchGroup, type Group, groupById, groups, inGroup, recallGroups } from "./groups";
import { type KnownTable, knownTable, knownTables, updateTable } from "./known";
import { fetchGroupTables } from "./seating";

/** By table. Null where this phone had no seat, or has lost it. */
const [copies, setCopies] = stored<Record<string, { group: string; play: string } | null>>("copies", {});
/** The standing choice: the group that gets every play. */
const [keeper, setKeeper] = stored<string | null>("keeps-plays", null);

export const keepsAll = computed(() => groupById(keeper.value ?? undefined) !== undefined);

export const isGuestAt = ({ local, group, passes }: KnownTable) =>
  !local && !groupById(group) && passes.some(({ seat }) => seat !== null);

export function copyOf(table: string) {
  const [group, play] = [groupById(copies.value[table]?.group), copies.value[table]?.play];
  return group && { group, play };
}

const isSettled = (table: string) => copies.value[table] === null || copyOf(table) !== undefined;

export const hasPlaysToKeep = computed(() =>
  knownTables.value.some((known) => isGuestAt(known) && known.status === "finished" && !isSettled(known.id)),
);

/** A member who came by the table's code looks like a guest until this has run. */
export async function noteOwnTables(): Promise<void> {
  const lists = groups.value.map(async (group) => {
    for (const { id } of await fetchGroupTables(group))
      if (!knownTable(id)?.local) updateTable(id, { group: group.id });
  });
  await Promise.allSettled(lists);
}

/** This phone has been put out of it, or can only read. Without an answer, it is taken for open. */
const isClosed = (group: Group) =>
  fetchGroup(group).then(
    ({ role }) => role === "reader",
    (error) => error instanceof ApiError && error.refusal.status === 401,
  );

/** The one that was chosen before comes first. Never the sample group, which anybody on the server can read. */
async function privateGroup(): Promise<Group | undefined> {
  const chosen = groups.value.filter(({ id }) => id === keeper.value);
  for (const group of new Set([...chosen, ...groups.value]))
    if (group.id !== readStored("sample-group", null) && !(await isClosed(group))) return group;
  return undefined;
}

async function findOwnGroup(): Promise<Group> {
  const group =
    (await privateGroup()) ?? (await recallGroups().then(privateGroup)) ?? (await createGroup(t("My plays")));
  if (keeper.value) setKeeper(group.id);
  return group;
}

let finding: Promise<Group> | undefined;

function ownGroup(): Promise<Group> {
  finding ??= findOwnGroup().finally(() => {
    finding = undefined;
  });
  return finding;
}

export async function keepPlay(table: string, token = atTable(table).token ?? ""): Promise<void> {
  const group = await ownGroup();
  const { id } = await request("post", "/api/v1/groups/{group_id}/copies", {
    ...inGroup(group),
    body: { table, token },
  });
  setCopies({ ...copies.value, [table]: { group: group.id, play: id } });
}

const isRefusal = (error: unknown, ...rules: string[]) =>
  error instanceof ApiError && rules.includes(error.refusal.rule);

/** Also the games that this phone slept through, which only the evening knows of. */
async function keepEvening(from: string): Promise<void> {
  const evening = await fetchEvening(from).catch((error) => {
    if (error instanceof ApiError && [401, 403].includes(error.refusal.status)) return null;
    throw error;
  });
  for (const { id, status } of evening?.tables ?? []) {
    const known = knownTable(id);
    if (status !== "finished" || copyOf(id) || (known ? !isGuestAt(known) : copies.value[id] === null)) continue;
    await keepPlay(id, atTable(known ? id : from).token).catch((error) => {
      if (isRefusal(error, "no-seat")) setCopies({ ...copies.value, [id]: null });
      else if (!isRefusal(error, "not-finished")) throw error;
    });
  }
  if (!evening && !copyOf(from)) setCopies({ ...copies.value, [from]: null });
  if (!evening || (evening.over && isSettled(from))) updateTable(from, { allKept: true });
}

export async function keepAllPlays(): Promise<void> {
  const due = () => knownTables.value.filter((known) => isGuestAt(known) && !(known.allKept && isSettled(known.id)));
  if (due().length > 0) await noteOwnTables();
  for (const { id } of due()) await keepEvening(id);
}

export async function chooseToKeepAll(wanted: boolean): Promise<void> {
  setKeeper(wanted ? (await ownGroup()).id : null);
}

/** Changes whenever the standing choice may have more to do. */
const news = computed(
  () =>
    keepsAll.value &&
    knownTables.value
      .filter(isGuestAt)
      .map(({ id, status }) => id + status)
      .join(),
);

export function keepByChoice(): void {
  const catchUp = () => keepsAll.peek() && !document.hidden && keepAllPlays().catch(() => {});
  for (const event of ["online", "visibilitychange"]) addEventListener(event, catchUp);
  news.subscribe(catchUp);
}
