/** A bar under the words that say the same. `share` is from 0 to 1. */
export function Progress({ label, share, kind }: { label: string; share: number; kind?: string }) {
  return (
    <div class={`progress ${kind ?? ""}`}>
      <p>{label}</p>
      <div aria-hidden="true" style={{ "--share": share || 0 }} />
    </div>
  );
}
