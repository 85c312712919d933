import { formatNumber, t } from "../../../lib/text.ts";
import { LinkButton, Section } from "../../../ui/parts.tsx";
import { formatClock, isPlaced, points } from "../parts/wording.ts";
import type { RoomResults } from "../types.ts";

interface Props {
  results: RoomResults;
}

type Player = RoomResults["players"][number];
type Game = Player["games"][number];

function Spellings({ results, round }: Props & { round: number }) {
  const answers = results.words.find((it) => it.round === round)?.answers ?? [];
  return (
    <b lang={results.language} translate={false}>
      {answers.map(({ spelling }) => spelling).join(", ")}
    </b>
  );
}

const describeGame = ({ status, guesses, score }: Game) =>
  status === "won"
    ? `${t("rooms.solved_in", { count: guesses })} · ${points(score)}`
    : t("core.status.lost");

export function OwnGames({ results, reviewed }: Props & { reviewed: boolean }) {
  const games = results.players.find(({ you }) => you)?.games ?? [];
  if (!games.length) return null;
  return (
    <Section title={t("rooms.your_words")}>
      <ul class="list">
        {games.map((game) => (
          <li key={game.round}>
            <span class="lines" id={`own-${game.round}`}>
              <Spellings results={results} round={game.round} />
              <span class="hint">{describeGame(game)}</span>
            </span>
            {game.guesses > 0 && (
              <LinkButton
                to={`${reviewed ? "review" : "game"}/${game.game}`}
                label={t(reviewed ? "ending.review" : "core.guesses")}
                look="small"
                about={`own-${game.round}`}
              />
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function ByPlayer({ results }: Props) {
  if (!results.players.length) return null;
  return (
    <Section title={t("rooms.by_player")}>
      {results.words.length > 0 && <p class="hint">{t("rooms.by_player.hint")}</p>}
      <table>
        <thead>
          <tr>
            <th colSpan={2}>{t("rooms.column.player")}</th>
            <th class="number">{t("rooms.column.time")}</th>
            <th class="number">{t("rooms.figure.points")}</th>
          </tr>
        </thead>
        <tbody>{results.players.map((player) => playerRow(player, results))}</tbody>
      </table>
    </Section>
  );
}

function playerRow(player: Player, { words }: RoomResults) {
  const { seat, name, pupil, you, rank, score, seconds, games } = player;
  const mark = (game: Game) => {
    const answers = words.find(({ round }) => round === game.round)?.answers ?? [];
    const about = `${answers.map((it) => it.spelling).join(", ")}: ${describeGame(game)}`;
    return (
      <i role="img" aria-label={about} title={about} data-won={game.status === "won"}>
        {game.status === "won" ? game.guesses : "×"}
      </i>
    );
  };
  return (
    <tr key={seat} aria-current={you || undefined}>
      <td class="room-place">
        <span class="rank" data-medal={isPlaced(player) ? rank : undefined}>
          {formatNumber(isPlaced(player) ? rank : null)}
        </span>
      </td>
      <th scope="row">
        <bdi translate={false}>
          {pupil && pupil.name !== name ? `${pupil.name} (${name})` : name}
        </bdi>
        <span class="room-marks">{games.map(mark)}</span>
      </th>
      <td class="number muted">{score ? formatClock(Math.round(seconds)) : "–"}</td>
      <td class="number">{formatNumber(score)}</td>
    </tr>
  );
}

export function ByWord({ results }: Props) {
  if (!results.words.length) return null;
  return (
    <Section title={t("rooms.by_word")}>
      <table>
        <thead>
          <tr>
            <th>{t("rooms.column.word")}</th>
            <th class="number">{t("core.status.won")}</th>
            <th class="number">{t("rooms.column.mean")}</th>
          </tr>
        </thead>
        <tbody>
          {results.words.map(({ round, answers, played, solved, mean_guesses }) => (
            <tr key={round}>
              <th scope="row">
                <Spellings results={results} round={round} />
                {answers.length === 1 && (
                  <p class="hint" translate={false}>
                    {answers[0].meaning}
                  </p>
                )}
              </th>
              <td class="number">{`${formatNumber(solved)}/${formatNumber(played)}`}</td>
              <td class="number">{formatNumber(mean_guesses, { maximumFractionDigits: 1 })}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
