export interface Input {
  word: string;
}

export function search(input: Input): string[][] {
  const { word } = input;
  const pieces: string[] = [];
  const found: string[][] = [];

  function isPalindrome(piece: string): boolean {
    return piece === [...piece].reverse().join("");
  }

  // #region listing
  function cut(start: number): void {
    if (start === word.length) { // @full
      found.push([...pieces]); // @solution
      return; // @done
    }
    for (let end = start + 1; end <= word.length; end++) { // @loop
      const piece = word.slice(start, end); // @piece
      if (isPalindrome(piece)) { // @test
        pieces.push(piece); // @mark
        cut(end); // @recurse
        pieces.pop(); // @unmark
      }
    }
  } // @end
  // #endregion

  cut(0);
  return found;
}
