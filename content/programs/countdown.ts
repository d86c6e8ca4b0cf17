export interface Input {
  first: number;
}

export function search(input: Input): void {
  const { first } = input;

  // #region listing
  function countdown(n: number): void {
    if (n === 0) { // @base
      console.log("Go!"); // @go
      return; // @done
    }
    console.log(n); // @down
    countdown(n - 1); // @recurse
  } // @end
  // #endregion

  countdown(first);
}
