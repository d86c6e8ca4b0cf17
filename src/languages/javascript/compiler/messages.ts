/** Why source is refused, and what to do about it. */
export const messages = {
  tooDeep:
    "This code is nested too deeply to compile. Split its longest expression into statements.",
  syntax: (detail: string): string => `Syntax error: ${detail}.`,
  unclosed: (bracket: string, closer: string): string =>
    `The ${bracket} on this line is never closed. Add a ${closer} where its contents end.`,
  unopened: (closer: string): string =>
    `The ${closer} on this line closes nothing. Remove it, or add the bracket that it belongs to.`,
  typesInJavaScript:
    "This is TypeScript, but the name says JavaScript. End the name with .ts, or remove the types.",
  imports: "Imports cannot be used here. Paste the code that you need into this file.",
  async:
    "Async code cannot be stepped through. Remove async and await, and call the function directly.",
  yieldInPattern:
    "yield cannot be used in this position here. Yield in a statement before it, and keep the result in a variable.",
  generatorPrototype: (name: string): string =>
    `The generator function ${name} has no prototype of its own here. Wrap its generators in a class.`,
  namespace:
    "TypeScript namespaces cannot be run here. Move their contents to the top of the file.",
  with: "A with statement cannot be run here. Name the object at each use.",
  using: "A using declaration cannot be run here. Use const, with try and finally.",
  newTarget: "new.target cannot be used here. Use this.constructor.",
  deleteVariable: "A variable cannot be deleted here. Set it to undefined.",
  superInObject: "super can be used only in a class here. Call the other object's method by name.",
  assignToSuper: "A property of super cannot be assigned here. Assign to the property of this.",
  superInPattern:
    "super() cannot be called in a default value here. Call it in a statement of its own.",
  optionalPrivate: "?. cannot lead to a private member here. Test the object with if or && first.",
  computedField: "A class field cannot have a computed name here. Set it in the constructor.",
  aliasedArguments:
    "This function uses arguments and also assigns to its parameters. Use a rest parameter (...args).",
  callee: "arguments.callee cannot be used here. Give the function a name, and call it by that.",
  lastMatch: (name: string): string =>
    `${name} could not be undone when you step back. Use the array that exec or match returns.`,
  page: (name: string): string =>
    `${name} belongs to a web page, and this code runs without one. Put your input in a variable and show results with console.log.`,
  host: (name: string): string =>
    `${name} reaches outside the program, which cannot be replayed. Put your input in a variable and show results with console.log.`,
  timer: (name: string): string =>
    `${name} runs code later, which cannot be stepped through. Call the function directly, and use Play to watch it slowly.`,
  dynamic: (name: string): string =>
    `${name} hides code or state from the debugger. Use ordinary functions and objects.`,
  globalObject: (name: string): string =>
    `${name} is not available here. Declare the variable at the top of the file.`,
  changesBuiltIn: (name: string): string =>
    `A change to the built-in ${name} could not be undone when you step back. Write a function or variable of your own.`,
  blockFunction: (name: string): string =>
    `${name} is declared inside a block and used outside it. Move the function out of the block.`,
  redeclaredParameter: (name: string): string =>
    `${name} is a parameter that a default value holds on to. Give this variable another name.`,
  notInListing: (what: string): string => `A listing cannot use ${what}.`,
  listingCallback: "A function of the listing must be called by name, and never from a callback.",
  noRegion: "A listing needs a search function, and // #region listing and // #endregion lines.",
};
