using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text.RegularExpressions;

namespace Feelsmith
{
    /// <summary>A JSON value. Unity's own JsonUtility cannot read objects whose keys are not known in advance.</summary>
    public sealed class Node
    {
        static readonly Regex Token = new Regex(@"\G[\s\uFEFF,:]*(""(?>[^""\\]+|\\.)*""|[\[\]{}]|[^\s,:\[\]{}""]+)");

        readonly object value;

        Node(object value) { this.value = value; }

        /// <summary>Throws a FormatException for text that is broken or cut off.</summary>
        public static Node Parse(string text)
        {
            Match token = Token.Match(text);
            return Read(ref token, 0);
        }

        public bool Has(string key) { return As<Dictionary<string, Node>>().ContainsKey(key); }

        public Node this[string key]
        {
            get
            {
                if (!Has(key))
                    throw new FormatException("The baked file has no \"" + key + "\".");
                return As<Dictionary<string, Node>>()[key];
            }
        }

        public double Number { get { return As<double>(); } }
        public bool Switch { get { return As<bool>(); } }
        public string Text { get { return As<string>(); } }
        public Node[] Items() { return As<List<Node>>().ToArray(); }
        public float[] Floats() { return Array.ConvertAll(Items(), item => (float)item.Number); }

        /// <summary>From #rrggbb or #rrggbbaa.</summary>
        public Colour Colour()
        {
            string digits = Text.TrimStart('#').PadRight(8, 'f');
            Func<int, float> part = index => int.Parse(digits.Substring(2 * index, 2), NumberStyles.HexNumber) / 255f;
            return new Colour { R = part(0), G = part(1), B = part(2), A = part(3) };
        }

        T As<T>()
        {
            if (!(value is T))
                throw new FormatException("A value in the baked file is of the wrong type.");
            return (T)value;
        }

        static string Take(ref Match token)
        {
            if (!token.Success)
                throw new FormatException("The baked file is broken or cut off.");
            string text = token.Groups[1].Value;
            token = token.NextMatch();
            return text;
        }

        static Node Read(ref Match token, int depth)
        {
            string text = Take(ref token);
            if (text != "{" && text != "[")
            {
                if (text[0] == '"')
                    return new Node(Regex.Unescape(text.Substring(1, text.Length - 2)));
                if (text == "true" || text == "false")
                    return new Node(text == "true");
                return new Node(double.Parse(text, NumberStyles.Float, CultureInfo.InvariantCulture));
            }
            if (depth > 64)
                throw new FormatException("The baked file is nested too deeply.");
            var members = new Dictionary<string, Node>();
            var items = new List<Node>();
            while (token.Groups[1].Value != (text == "{" ? "}" : "]"))
            {
                Node item = Read(ref token, depth + 1);
                if (text == "{")
                    members[item.Text] = Read(ref token, depth + 1);
                else
                    items.Add(item);
            }
            Take(ref token);
            return new Node(text == "{" ? (object)members : items);
        }
    }
}
