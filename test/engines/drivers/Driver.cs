using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;

// Each case has classes of its own, and so a copy of this with its own number.
static class Case0Driver
{
    public static void Run(string path)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        string[] lines = File.ReadAllLines(path);
        var names = new List<string>(lines[0].Split(' '));
        Case0.Mover mover = null;
        foreach (string[] words in lines.Skip(1).Select(line => line.Split(' ')))
        {
            System.Func<string, double?> number = name =>
                words[names.IndexOf(name)] == "-" ? (double?)null : double.Parse(words[names.IndexOf(name)]);
            System.Func<string, bool> on = name => number(name) == 1;
            if (on("fresh")) mover = new Case0.Mover();
            var buttons = new Case0.Buttons { Left = on("left"), Right = on("right"), Run = on("run"), Jump = on("jump") };
            if (on("hasContacts"))
            {
                buttons.Dash = on("dash");
                buttons.Up = on("up");
                buttons.Down = on("down");
                var contacts = new Case0.Contacts { GapLeft = number("gapLeft"), GapRight = number("gapRight") };
                mover.Step(buttons, on("grounded"), number("y").Value, contacts);
            }
            else
            {
                // As a delegate, which an optional fourth parameter would not allow.
                System.Action<Case0.Buttons, bool, double> step = mover.Step;
                step(buttons, on("grounded"), number("y").Value);
            }
            System.Console.WriteLine(
                $"= {mover.Vx:R} {mover.Vy:R} {mover.Damage} {mover.Facing} {(mover.Sliding ? 1 : 0)} {(mover.Dashing ? 1 : 0)}");
            if (on("wall")) mover.Vx = 0;
            if (on("ceiling")) mover.Vy = 0;
            if (number("apex") != null) mover.Bounce(number("apex").Value);
            else if (on("spring")) mover.Bounce();
        }
    }
}
