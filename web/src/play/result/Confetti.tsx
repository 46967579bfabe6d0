const PIECES = 36;

/** A short shower of pips for the winner. */
export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        <i
          style={{
            left: `${(piece * 37) % 100}%`,
            background: `hsl(${piece * 47} 85% 65%)`,
            animationDelay: `${600 + ((piece * 613) % 1400)}ms`,
          }}
        />
      ))}
    </div>
  );
}
