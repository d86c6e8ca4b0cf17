// search=backtrack board=null
const letterCombinations = (digits) => {
  const map = { 2: "abc", 3: "def", 4: "ghi" };
  const output = [];
  const backtrack = (index, str) => {
    if (index === digits.length) {
      /*s*/ return output.push(str);
    }
    for (const ch of map[digits[index]]) backtrack(index + 1, str + ch);
  };
  backtrack(0, "");
  return output;
};
console.log(letterCombinations("234"));
