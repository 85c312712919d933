import { t } from "../../lib/text.ts";
import { MarkedWord } from "../../ui/marks.tsx";

interface Props {
  answers: string[];
  variant: string;
  language: string;
  clue: string | null;
}

/** A puzzle's words on large tiles, two to a line, and its clue. */
export function Answers({ answers, variant, language, clue }: Props) {
  const letters = answers[0].length * Math.min(2, answers.length);
  return (
    <div class="stack">
      <div class="actions answer-tiles" lang={language} style={{ "--letters": letters }}>
        {answers.map((word) => (
          <MarkedWord word={word} shade="exact" variant={variant} />
        ))}
      </div>
      {clue && <p class="clue">{t("clues.given", { clue })}</p>}
    </div>
  );
}
