/** Above a page's title, the way back to what it belongs to. `to` is a route. */
export function BackLink({ to, title }: { to: string; title: string }) {
  return (
    <a class="back-link" href={`#/${to}`} translate={false}>
      <bdi>{title}</bdi>
    </a>
  );
}
