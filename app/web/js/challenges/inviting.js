// Making a challenge, and handing its link to friends.

import { createChallenge, joinChallenge } from "../api/challenges.js";
import { serverNow } from "../api/http.js";
import { words } from "../format.js";
import { go, linkTo } from "../router.js";
import { offerToShare } from "../ui/sharing.js";

/** @param {Api.Challenge} challenge */
export const titleOf = ({ mode, starts_at: start }) =>
  `${words(mode)} ${start ? "race" : "challenge"}`;

/** @param {Api.Challenge} challenge */
export const hasClosed = (challenge) => Date.parse(challenge.closes_at) <= serverNow();

/** @param {Api.Challenge} challenge */
export function invite(challenge) {
  offerToShare({
    title: "Invite your friends",
    note: "Anyone with this link can play the same board.",
    text: linkTo(`#challenge/${challenge.id}`),
  });
}

/**
 * With `minutes`, it is a race that starts in that many.
 * @param {Api.NewChallenge} board @param {number} minutes
 */
export async function challengeFriends(board, minutes) {
  const start = minutes ? new Date(serverNow() + minutes * 60_000).toISOString() : null;
  const challenge = await createChallenge({ ...board, starts_at: start });
  await joinChallenge(challenge.id);
  await go(`#challenge/${challenge.id}`);
  invite(challenge);
}
