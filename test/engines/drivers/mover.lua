local function words(line)
  local all = {}
  for word in line:gmatch("%S+") do all[#all + 1] = word end
  return all
end

for case = 0, tonumber(arg[1]) - 1 do
  local tuning = dofile("case" .. case .. ".lua") or T
  local lines = io.lines("case" .. case .. ".txt")
  local names, mover = words(lines()), nil
  for line in lines do
    local number, on = {}, {}
    for index, word in ipairs(words(line)) do
      number[names[index]], on[names[index]] = tonumber(word), word == "1"
    end
    if on.fresh then mover = tuning.new_mover() end
    local buttons = { left = on.left, right = on.right, run = on.run, jump = on.jump }
    local vx, vy
    if on.hasContacts then
      buttons.dash, buttons.up, buttons.down = on.dash, on.up, on.down
      vx, vy = mover:step(buttons, on.grounded, number.y, { gap_left = number.gapLeft, gap_right = number.gapRight })
    else
      vx, vy = mover:step(buttons, on.grounded, number.y)
    end
    local sliding, dashing = mover.sliding and 1 or 0, mover.dashing and 1 or 0
    print(("= %.17g %.17g %d %d %d %d"):format(vx, vy, mover.damage, mover.facing, sliding, dashing))
    if on.wall then mover.vx = 0 end
    if on.ceiling then mover.vy = 0 end
    if on.spring then mover:bounce(number.apex) end
  end
end
