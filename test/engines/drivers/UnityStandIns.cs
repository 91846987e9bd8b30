using System;
using System.Collections.Generic;
using System.Globalization;
using System.Reflection;
using UnityEngine;

// As much of Unity as the guide's script names, over a floor at y = 0 and beside a wall on the left. Like Unity's, Input
// throws when it is switched off, and the Input System's namespace may be absent.

static class Driver
{
    public const float Leftmost = (float)(Tuning.HitboxW / 2);
    public static string[] Held;
    public static readonly Rigidbody2D Body = new Rigidbody2D { position = new Vector2(12.5f, 0) };

    public static bool Holds(string button) => Array.IndexOf(Held, button) >= 0;

    // Each argument is one tick's buttons.
    static void Main(string[] args)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        var player = new Player();
        Action<string> call = name => typeof(Player).GetMethod(name, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(player, null);
        call("Awake");
        foreach (string buttons in args)
        {
            Held = buttons.Split(' ');
            call("FixedUpdate");
            Vector2 at = Body.position, velocity = Body.linearVelocity;
            Body.position = new Vector2(Math.Max(at.x + velocity.x * 0.02f, Leftmost), Math.Max(at.y + velocity.y * 0.02f, 0));
            Console.WriteLine($"= {Body.position.x} {Body.position.y} {velocity.x}");
        }
    }
}

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public static Vector2 left => new Vector2(-1, 0);
        public static Vector2 right => new Vector2(1, 0);
        public static Vector2 up => new Vector2(0, 1);
        public static Vector2 down => new Vector2(0, -1);
        public static Vector2 operator -(Vector2 a) => new Vector2(-a.x, -a.y);
        public static float Dot(Vector2 a, Vector2 b) => a.x * b.x + a.y * b.y;
    }

    public struct ContactPoint2D { public Vector2 normal; }

    public class Collider2D { public bool isTrigger; }

    public struct RaycastHit2D { public Collider2D collider; public Vector2 normal; public float distance; }

    public class Rigidbody2D
    {
        public Vector2 position, linearVelocity;

        public int GetContacts(List<ContactPoint2D> contacts)
        {
            contacts.Clear();
            if (position.y <= 0) contacts.Add(new ContactPoint2D { normal = Vector2.up });
            if (position.x <= Driver.Leftmost) contacts.Add(new ContactPoint2D { normal = Vector2.right });
            return contacts.Count;
        }

        public int Cast(Vector2 direction, List<RaycastHit2D> hits, float distance)
        {
            var wall = new RaycastHit2D { collider = new Collider2D(), normal = Vector2.right, distance = position.x - Driver.Leftmost };
            hits.Clear();
            if (direction.x < 0 && wall.distance <= distance) hits.Add(wall);
            return hits.Count;
        }
    }

    public class MonoBehaviour { public T GetComponent<T>() => (T)(object)Driver.Body; }

    public enum KeyCode { LeftShift, X }

    public static class Input
    {
        public static float GetAxisRaw(string axis) => axis == "Vertical" ? Axis("down", "up") : Axis("left", "right");
        public static bool GetKey(KeyCode key) => Holds(key == KeyCode.X ? "dash" : "run");
        public static bool GetButton(string button) => Holds("jump");

        static float Axis(string negative, string positive) => Holds(positive) ? 1 : Holds(negative) ? -1 : 0;

#if ENABLE_LEGACY_INPUT_MANAGER
        static bool Holds(string button) => Driver.Holds(button);
#else
        static bool Holds(string button) { throw new InvalidOperationException("the Input Manager is off"); }
#endif
    }
}

#if ENABLE_INPUT_SYSTEM
namespace UnityEngine.InputSystem
{
    public class KeyControl { public bool isPressed; }

    public class Keyboard
    {
        public static Keyboard current => new Keyboard();
        public KeyControl aKey => Key("left");
        public KeyControl dKey => Key("right");
        public KeyControl leftArrowKey => Key("left");
        public KeyControl rightArrowKey => Key("right");
        public KeyControl wKey => Key("up");
        public KeyControl sKey => Key("down");
        public KeyControl upArrowKey => Key("up");
        public KeyControl downArrowKey => Key("down");
        public KeyControl xKey => Key("dash");
        public KeyControl leftShiftKey => Key("run");
        public KeyControl spaceKey => Key("jump");

        static KeyControl Key(string button) => new KeyControl { isPressed = Driver.Holds(button) };
    }
}
#endif
