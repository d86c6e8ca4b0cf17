// search=arrange board=null finding=shared-counter
var letters = ["a", "b", "c"], word = [], i;
function arrange() {
  if (word.length == letters.length) {
    /*s*/ console.log(word.join(""));
    return;
  }
  for (i = 0; i < letters.length; i++) {
    if (word.indexOf(letters[i]) >= 0) continue;
    /*m*/ word.push(letters[i]);
    arrange();
    word.pop();
  }
}
arrange();
