// Unity's loop, in the order that its manual gives, and what happens to scripts between frames.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    public static class Player
    {
        const BindingFlags Own = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        public static readonly List<Object> Living = new List<Object>();
        internal static readonly List<Object> Doomed = new List<Object>();
        static readonly List<MonoBehaviour> Scripts = new List<MonoBehaviour>();
        static float untilStep;

        /// <summary>The Input System's callbacks, which come before Update; and the moment when cameras and canvases draw.</summary>
        public static Action Input, Drawing;
        /// <summary>While the Game view is hidden, coroutines that wait for the end of the frame are not resumed.</summary>
        public static bool IsShown = true;

        public static void RunFrames(int count)
        {
            for (int i = 0; i < count; ++i)
                RunFrame();
        }

        /// <summary>Destroys all but what DontDestroyOnLoad has marked.</summary>
        public static void UnloadScene(bool evenWhatIsKept = false)
        {
            foreach (GameObject root in Living.OfType<GameObject>().Where(each => each.transform.parent == null).ToList())
            {
                if (!root.Kept || evenWhatIsKept)
                    Object.Destroy(root);
            }
            Bury();
        }

        /// <summary>With domain reload off, statics keep their values.</summary>
        public static void PlayAgain(Assembly scripts)
        {
            UnloadScene(true);
            foreach (MethodInfo method in scripts.GetTypes().SelectMany(type => type.GetMethods(Own | BindingFlags.Static)))
            {
                if (method.IsDefined(typeof(RuntimeInitializeOnLoadMethodAttribute)))
                    method.Invoke(null, null);
            }
        }

        /// <summary>Scripts are disabled, lose their statics and all but their public fields, and are enabled. Neither Awake nor Start is called.</summary>
        public static void Recompile(Assembly scripts)
        {
            foreach (MonoBehaviour script in Scripts.ToList())
                script.Run(false);
            foreach (Type type in scripts.GetTypes().Where(each => !each.ContainsGenericParameters && !each.Name.Contains('<')))
            {
                foreach (FieldInfo field in type.GetFields(Own | BindingFlags.Static).Where(each => !each.IsLiteral))
                    field.SetValue(null, null);
                type.TypeInitializer?.Invoke(null, null);
            }
            foreach (MonoBehaviour script in Scripts.Where(each => each.GetType().Assembly == scripts))
            {
                var fresh = (Object)Activator.CreateInstance(script.GetType(), true);
                fresh.Die();
                foreach (FieldInfo field in script.GetType().GetFields(Own | BindingFlags.Instance).Where(each => !each.IsPublic))
                    field.SetValue(script, field.GetValue(fresh));
            }
            foreach (MonoBehaviour script in Scripts.Where(each => each != null).ToList())
                script.Notify();
        }

        internal static void Enlist(MonoBehaviour script)
        {
            foreach (MethodInfo method in script.GetType().GetMethods(Own | BindingFlags.Instance))
            {
                if (method.ReturnType == typeof(void) && method.GetParameters().Length == 0)
                    script.Messages[method.Name] = (Action)Delegate.CreateDelegate(typeof(Action), script, method);
            }
            script.Order = script.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0;
            Scripts.Insert(Scripts.FindLastIndex(each => each.Order <= script.Order) + 1, script);
            script.Notify();
        }

        static void RunFrame()
        {
            Time.deltaTime = Time.unscaledDeltaTime * Time.timeScale;
            Graphics.Drawn.Clear();
            GL.Passes.Clear();
            for (int i = 0; i < Scripts.Count; ++i)
            {
                if (Scripts[i].Running && !Scripts[i].Started && (Scripts[i].Started = true))
                    Scripts[i].SendMessage("Start");
            }
            for (untilStep -= Time.deltaTime; untilStep < 0; untilStep += Time.fixedDeltaTime)
            {
                Send("FixedUpdate");
                Each<Body>(body => body.Step());
            }
            Each<Body>(body => body.Show(1 - untilStep / Time.fixedDeltaTime));
            Each<AudioSource>(source => source.Pass());
            Input?.Invoke();
            Send("Update");
            Each<Animator>(animator => animator.Evaluate());
            Send("LateUpdate");
            Bury();
            Drawing?.Invoke();
            for (int i = 0; IsShown && i < Scripts.Count; ++i)
            {
                if (Scripts[i].Coroutine?.Current is WaitForEndOfFrame)
                    Scripts[i].Coroutine.MoveNext();
            }
        }

        // One that is added meanwhile may push the current one along, which must not hear it twice.
        static void Send(string message)
        {
            for (int i = 0; i < Scripts.Count; ++i)
            {
                MonoBehaviour script = Scripts[i];
                if (script.Running)
                    script.SendMessage(message);
                while (!ReferenceEquals(Scripts[i], script))
                    ++i;
            }
        }

        internal static void Each<T>(Action<T> act) where T : Component
        {
            for (int i = 0; i < Living.Count; ++i)
            {
                if (Living[i] is T)
                    act((T)Living[i]);
            }
        }

        static void Bury()
        {
            foreach (Object each in Doomed)
            {
                if (!each.Dead)
                    each.Die();
            }
            Doomed.Clear();
            Scripts.RemoveAll(each => each.Dead);
        }
    }

    public static class Time
    {
        public static float unscaledDeltaTime = 1 / 60f, deltaTime, fixedDeltaTime = 0.02f, captureDeltaTime;
        static float scale = 1;

        public static float timeScale
        {
            get { return scale; }
            set
            {
                if (!(value >= 0 && value <= 100))
                    throw new ArgumentOutOfRangeException("value");
                scale = value;
            }
        }
    }

    public static class Application
    {
        public static bool isFocused = true;
        public static string persistentDataPath = Path.GetFullPath(".");
    }

    public static class Debug
    {
        /// <summary>In the editor too.</summary>
        public static bool isDebugBuild = true;
        public static readonly List<string> Said = new List<string>();
        public static void LogWarning(string text) { Said.Add("warning: " + text); }
        public static void LogError(string text) { Said.Add("error: " + text); }
        public static void LogException(Exception error) { Said.Add("exception: " + error.Message); }
    }

    public sealed class TextAsset : Object { public byte[] bytes; }

    /// <summary>As in a package from a git URL, a file with no .meta is not there.</summary>
    public static class Resources
    {
        static readonly Dictionary<string, Object> Loaded = new Dictionary<string, Object>();

        public static T Load<T>(string path) where T : Object
        {
            string[] kinds = typeof(T) == typeof(Texture2D) ? new[] { ".png" } : typeof(T) == typeof(Shader) ? new[] { ".shader" }
                           : typeof(T) == typeof(TextAsset) ? new[] { ".json" } : new[] { ".wav", ".ogg" };
            string file = kinds.Select(kind => "Resources/" + path + kind).FirstOrDefault(each => File.Exists(each) && File.Exists(each + ".meta"));
            if (file != null && !Loaded.ContainsKey(file))
            {
                Loaded[file] = typeof(T) == typeof(TextAsset) ? new TextAsset { bytes = File.ReadAllBytes(file) }
                             : typeof(T) == typeof(Shader) ? new Shader(File.ReadAllText(file)) : (Object)Activator.CreateInstance<T>();
                Loaded[file].name = path;
                Player.Living.Remove(Loaded[file]);
            }
            return file != null ? (T)Loaded[file] : null;
        }

        public static T[] LoadAll<T>(string folder) where T : Object
        {
            return Directory.GetFiles("Resources", "*.json").OrderBy(each => each).Select(each => Load<T>(Path.GetFileNameWithoutExtension(each))).ToArray();
        }
    }
}

namespace UnityEditor
{
    public sealed class MenuItem : Attribute { public MenuItem(string path) { } }

    public static class EditorUtility
    {
        public static bool Answer;
        public static bool DisplayDialog(string title, string message, string yes, string no) { return Answer; }
    }

    public static class AssetDatabase
    {
        public static string GetAssetPath(UnityEngine.Object asset) { return "Resources/" + asset.name + ".json"; }
        public static void ImportAsset(string path) { }
        public static void Refresh() { }
    }
}

namespace UnityEditor.PackageManager
{
    public sealed class PackageInfo
    {
        public string resolvedPath = Path.GetFullPath(".");
        public static PackageInfo FindForAssembly(Assembly assembly) { return new PackageInfo(); }
    }
}
