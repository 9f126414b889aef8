// Making a challenge or its rematch, and handing its link to friends.

import { createChallenge, joinChallenge, joinRematch } from "../api/challenges.js";
import { serverNow } from "../api/http.js";
import { words } from "../format.js";
import { go, linkTo, whenLeft } from "../router.js";
import { notify } from "../ui/notices.js";
import { offerToShare } from "../ui/sharing.js";

/** @param {Api.Challenge} challenge */
export function titleOf({ mode, seats, official, starts_at: start }) {
  if (official) return `${words(mode)} tournament`;
  if (seats === 2) return `${words(mode)} duel`;
  return `${words(mode)} ${start ? "race" : "challenge"}`;
}

/** @param {Api.Challenge} challenge */
export const hasClosed = (challenge) => Date.parse(challenge.closes_at) <= serverNow();

/** @param {Api.Challenge} challenge */
export function invite(challenge) {
  offerToShare({
    title: "Invite your friends",
    note:
      challenge.seats === 2
        ? "The first to join by this link is your opponent."
        : "Anyone with this link can play the same board.",
    text: linkTo(`#challenge/${challenge.id}`),
  });
}

/** @param {number} minutes */
const startIn = (minutes) =>
  minutes ? new Date(serverNow() + minutes * 60_000).toISOString() : null;

/**
 * With `minutes`, it is a race that starts in that many, if nobody has asked before.
 * @param {string} id @param {number} minutes
 */
export async function goToRematch(id, minutes) {
  const left = whenLeft();
  const next = await joinRematch(id, startIn(minutes));
  if (!left.aborted) await go(`#challenge/${next.id}`);
}

/**
 * A listener for standings. When one of two players asks for a rematch, it takes the other along,
 * unless they are still playing. A rematch that was there at the first call is not followed.
 * @param {string} id @param {() => string | undefined} ownId
 */
export function followingRematch(id, ownId) {
  /** @type {boolean | undefined} */
  let hadRematch;
  return async (/** @type {Api.Standings} */ { items, rematch_id }) => {
    const isNew = hadRematch === false && rematch_id !== null;
    hadRematch = rematch_id !== null;
    const status = items.find(({ player }) => player.id === ownId())?.status;
    const isDone = status && status !== "ready" && status !== "playing";
    if (!isNew || !isDone || items.length !== 2) return;
    await goToRematch(id, 0);
    notify("The rematch is on.");
  };
}

/**
 * With `minutes`, it is a race that starts in that many.
 * @param {Api.NewChallenge} board @param {number} minutes
 */
export async function challengeFriends(board, minutes) {
  const challenge = await createChallenge({ ...board, starts_at: startIn(minutes) });
  await joinChallenge(challenge.id);
  await go(`#challenge/${challenge.id}`);
  invite(challenge);
}
